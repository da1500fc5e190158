#pragma once

#include <cstddef>
#include <cstdint>

// The stand-in behaves as 3.0 does, and also has most of the names that 3.1 added.
#ifndef SFML_VERSION_MAJOR
#define SFML_VERSION_MAJOR 3
#endif

#define SFML_VERSION_MINOR 0
#define SFML_VERSION_PATCH 2
#define SFML_VERSION_IS_RELEASE true

#define SFML_API_EXPORT
#define SFML_API_IMPORT

// Follows the word enum, where SFML 2 has a plain enum.
#define SFML_SCOPED class

namespace sf::priv {

// How a small value, such as a vector or a colour, is passed and returned.
template <typename T>
using Passed = T;

using Letter = char32_t;

} // namespace sf::priv
