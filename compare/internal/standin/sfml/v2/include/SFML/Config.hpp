#pragma once

#include <cstddef>
#include <cstdint>

// The stand-in has the names of both 2.5 and 2.6.
#ifndef SFML_VERSION_MAJOR
#define SFML_VERSION_MAJOR 2
#endif

#define SFML_VERSION_MINOR 6
#define SFML_VERSION_PATCH 2

#define SFML_API_EXPORT
#define SFML_API_IMPORT
#define SFML_DEPRECATED

// Follows the word enum, where SFML 3 has an enum class.
#define SFML_SCOPED

namespace sf {

using Int8 = signed char;
using Uint8 = unsigned char;
using Int16 = short;
using Uint16 = unsigned short;
using Int32 = int;
using Uint32 = unsigned int;
using Int64 = long long;
using Uint64 = unsigned long long;

namespace priv {

// How a small value, such as a vector or a colour, is passed and returned.
template <typename T>
using Passed = const T&;

using Letter = Uint32;

} // namespace priv
} // namespace sf
