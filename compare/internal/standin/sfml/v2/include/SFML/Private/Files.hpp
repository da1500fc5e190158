#pragma once

#include <SFML/Config.hpp>

#include <string>

namespace sf {

namespace priv {

using Path = std::string;
using StreamSize = Int64;
using StreamResult = Int64;
constexpr StreamResult streamFailure = -1;

} // namespace priv

} // namespace sf
