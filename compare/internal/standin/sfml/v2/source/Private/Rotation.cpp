#include <SFML/Private/Rotation.hpp>

namespace sf {

namespace priv {

float toRadians(Rotation rotation) {
    return rotation * 3.14159265358979F / 180;
}

Rotation wrap(Rotation rotation) {
    const float rest = __builtin_fmodf(rotation, 360);
    return rest < 0 ? rest + 360 : rest;
}

} // namespace priv

} // namespace sf
