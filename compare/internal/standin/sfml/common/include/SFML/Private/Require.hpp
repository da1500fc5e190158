#pragma once

#include <SFML/Config.hpp>

namespace sf {

#if SFML_VERSION_MAJOR >= 3
namespace priv {

[[noreturn]] void throwException(const char* message);

// Throws sf::Exception if a constructor has failed. The stand-in is compiled without exceptions,
// so no destructor of its own runs: nothing may be allocated at that moment.
void require(bool succeeded, const char* message);

} // namespace priv
#endif

} // namespace sf
