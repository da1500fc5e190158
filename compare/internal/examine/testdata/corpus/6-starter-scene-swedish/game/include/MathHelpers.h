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

// Changed so that it can handle the zero vector
inline sf::Vector2f normalize(const sf::Vector2f& v)
{
	float len = length(v);
	return len > 0.0f ? v / len : sf::Vector2f(0.0f, -1.0f);
}

inline float angleBetween(const sf::Vector2f& from, const sf::Vector2f& to)
{
	return std::atan2(from.x * to.y - from.y * to.x, dot(from, to)) * 180.0f / 3.14159265f;
}
