#include <SFML/System/Sleep.hpp>

#include <host/Desktop.hpp>

namespace sf {

void sleep(Time duration) {
    if (duration >= Time::Zero) {
        host::sleep(duration.asMicroseconds());
    }
}

} // namespace sf
