#pragma once

#include <SFML/System/Angle.hpp>

namespace sf {

namespace priv {

using Rotation = Angle;

float toRadians(Rotation rotation);
// The same direction, from 0 up to a whole turn.
Rotation wrap(Rotation rotation);

} // namespace priv

} // namespace sf
