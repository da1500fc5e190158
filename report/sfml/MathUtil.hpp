#pragma once

#include <SFML/System/Vector2.hpp>
#include <cmath>

inline float dot(sf::Vector2f a, sf::Vector2f b) {
    return a.x * b.x + a.y * b.y;
}

inline float length(sf::Vector2f v) {
    return std::sqrt(dot(v, v));
}

inline float distanceBetween(sf::Vector2f from, sf::Vector2f to) {
    return length(to - from);
}

inline sf::Vector2f normalize(sf::Vector2f v) {
    const float size = length(v);
    return size == 0 ? v : v / size;
}

// Degrees clockwise from the x axis to the line between two points.
inline float angleBetween(sf::Vector2f from, sf::Vector2f to) {
    constexpr float degreesPerRadian = 57.29578f;
    return std::atan2(to.y - from.y, to.x - from.x) * degreesPerRadian;
}
