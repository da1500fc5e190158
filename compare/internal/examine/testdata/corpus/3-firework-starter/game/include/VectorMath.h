#pragma once
#include <SFML/System/Vector2.hpp>
#include <cmath>

inline float dot(const sf::Vector2f& a, const sf::Vector2f& b)
{
    return a.x * b.x + a.y * b.y;
}

inline float length(const sf::Vector2f& v)
{
    return std::sqrt(dot(v, v));
}

inline float distanceBetween(const sf::Vector2f& a, const sf::Vector2f& b)
{
    return length(b - a);
}

inline sf::Vector2f normalize(const sf::Vector2f& v)
{
    float len = length(v);
    return len > 0.0f ? v / len : sf::Vector2f(0.0f, -1.0f);
}

// Degrees from direction a to direction b
inline float angleBetween(const sf::Vector2f& a, const sf::Vector2f& b)
{
    return std::atan2(a.x * b.y - a.y * b.x, dot(a, b)) * 57.29578f;
}
