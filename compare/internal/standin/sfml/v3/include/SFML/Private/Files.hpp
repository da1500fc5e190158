#pragma once

#include <SFML/Config.hpp>

#include <filesystem>
#include <optional>

namespace sf {

namespace priv {

using Path = std::filesystem::path;
using StreamSize = std::size_t;
using StreamResult = std::optional<std::size_t>;
inline constexpr StreamResult streamFailure = std::nullopt;

} // namespace priv

} // namespace sf
