#pragma once

#include <SFML/System/Vector2.hpp>
#include <cmath>

// The rules count in double, as the Go version does, so that both play the same game.
// Only drawing uses sf::Vector2f. Angles are degrees, clockwise.
using Vector = sf::Vector2<double>;

inline double dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y;
}

inline double length(Vector vector) {
    return std::sqrt(dot(vector, vector));
}

inline double distanceBetween(Vector from, Vector to) {
    return length(to - from);
}

// Returns the vector of length one that points the same way. The zero vector stays zero.
inline Vector normalize(Vector vector) {
    const double size = length(vector);
    return size == 0 ? vector : vector / size;
}

// Returns the angle from one direction to another: 90 from up (0, -1) to right (1, 0).
inline double angleBetween(Vector from, Vector to) {
    constexpr double degreesPerRadian = 180 / 3.14159265358979323846;
    const double cross = from.x * to.y - from.y * to.x;
    return std::atan2(cross, dot(from, to)) * degreesPerRadian;
}

// Returns the angle by which a figure that points right must be turned to point along direction.
inline double rotation(Vector direction) {
    return angleBetween({1, 0}, direction);
}

// Returns position moved one step towards target. A step that would overshoot ends exactly on
// the target, so == can test for arrival.
inline Vector moveTowards(Vector position, Vector target, double step) {
    if (distanceBetween(position, target) <= step) {
        return target;
    }
    return position + normalize(target - position) * step;
}
