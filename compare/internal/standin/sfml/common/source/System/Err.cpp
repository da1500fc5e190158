#include <SFML/System/Err.hpp>

#include <iostream>

namespace sf {

std::ostream& err() {
    // The stream is never destroyed, so that a game's global destructors can use it.
    static const std::ios_base::Init standardStreams;
    [[clang::no_destroy]] static std::ostream stream(std::cerr.rdbuf());
    return stream;
}

} // namespace sf
