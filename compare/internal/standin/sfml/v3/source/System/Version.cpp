#include <SFML/System/Version.hpp>

namespace sf {

const Version& version() {
    static constexpr Version current{SFML_VERSION_MAJOR, SFML_VERSION_MINOR, SFML_VERSION_PATCH,
                                     true, "3.0.2"};
    return current;
}

} // namespace sf
