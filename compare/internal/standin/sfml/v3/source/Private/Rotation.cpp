#include <SFML/Private/Rotation.hpp>

namespace sf {

namespace priv {

float toRadians(Rotation rotation) {
    return rotation.asRadians();
}

Rotation wrap(Rotation rotation) {
    return rotation.wrapUnsigned();
}

} // namespace priv

} // namespace sf
