#pragma once
#include <SFML/System/Vector2.hpp>
#include <cmath>
#include <random>

inline float dot(sf::Vector2f a, sf::Vector2f b) { return a.x * b.x + a.y * b.y; }
inline float length(sf::Vector2f v) { return std::sqrtf(dot(v, v)); }
inline float distanceBetween(sf::Vector2f a, sf::Vector2f b) { return length(b - a); }

inline sf::Vector2f normalize(sf::Vector2f v)
{
	const float len = length(v);
	return len > 0.0f ? v / len : sf::Vector2f(0.0f, -1.0f);
}

// Degrees from direction a to direction b
inline float angleBetween(sf::Vector2f a, sf::Vector2f b)
{
	return std::atan2f(a.x * b.y - a.y * b.x, dot(a, b)) * 180.0f / 3.14159265f;
}

inline float randomRange(float low, float high)
{
	static std::mt19937 engine{ std::random_device{}() };
	return std::uniform_real_distribution<float>(low, high)(engine);
}
