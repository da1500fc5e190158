#pragma once

#include <SFML/Graphics.hpp>
#include <cmath>

inline float dot(sf::Vector2f a, sf::Vector2f b) {
    return a.x * b.x + a.y * b.y;
}

inline float length(sf::Vector2f vector) {
    return std::sqrt(dot(vector, vector));
}

inline float distanceBetween(sf::Vector2f a, sf::Vector2f b) {
    return length(b - a);
}

inline sf::Vector2f normalize(sf::Vector2f vector) {
    return vector / length(vector);
}

// In degrees, from the first direction to the second.
inline float angleBetween(sf::Vector2f from, sf::Vector2f to) {
    return (std::atan2(to.y, to.x) - std::atan2(from.y, from.x)) * 57.29578F;
}
