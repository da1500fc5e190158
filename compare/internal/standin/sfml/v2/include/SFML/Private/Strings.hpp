#pragma once

#include <SFML/Config.hpp>
#include <SFML/Private/CharTraits.hpp>

#include <string>

namespace std {

template <>
struct char_traits<sf::Uint8> : sf::priv::CharTraits<sf::Uint8> {};
template <>
struct char_traits<sf::Uint16> : sf::priv::CharTraits<sf::Uint16> {};
template <>
struct char_traits<sf::Uint32> : sf::priv::CharTraits<sf::Uint32> {};

} // namespace std

namespace sf {
namespace priv {

using Utf8String = std::basic_string<Uint8>;
using Utf16String = std::basic_string<Uint16>;
using Utf32String = std::basic_string<Uint32>;

} // namespace priv
} // namespace sf
