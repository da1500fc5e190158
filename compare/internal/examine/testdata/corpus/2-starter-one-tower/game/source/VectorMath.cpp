#include "../include/VectorMath.hpp"
#include <cmath>

float dot(sf::Vector2f a, sf::Vector2f b)
{
    return a.x * b.x + a.y * b.y;
}

float length(sf::Vector2f v)
{
    return sqrtf(dot(v, v));
}

float distanceBetween(sf::Vector2f a, sf::Vector2f b)
{
    return length(a - b);
}

sf::Vector2f normalize(sf::Vector2f v)
{
    if (length(v) == 0)
    {
        return v;
    }
    return v / length(v);
}

float angleBetween(sf::Vector2f first, sf::Vector2f second)
{
    return (atan2f(second.y, second.x) - atan2f(first.y, first.x)) * 57.29578f;
}
