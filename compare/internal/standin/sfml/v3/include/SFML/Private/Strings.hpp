#pragma once

#include <SFML/Config.hpp>
#include <SFML/Private/CharTraits.hpp>

#include <string>
#include <string_view>

namespace sf {

using U8StringCharTraits = priv::CharTraits<std::uint8_t>;
using U8String = std::basic_string<std::uint8_t, U8StringCharTraits>;

namespace priv {

using Utf8String = U8String;
using Utf16String = std::u16string;
using Utf32String = std::u32string;

} // namespace priv

} // namespace sf
