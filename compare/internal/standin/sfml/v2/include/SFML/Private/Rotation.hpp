#pragma once

namespace sf {

namespace priv {

// SFML 2 measures a rotation in degrees.
using Rotation = float;

float toRadians(Rotation rotation);
// The same direction, from 0 up to a whole turn.
Rotation wrap(Rotation rotation);

} // namespace priv

} // namespace sf
