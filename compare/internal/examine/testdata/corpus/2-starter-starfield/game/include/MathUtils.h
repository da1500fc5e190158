#pragma once
#include <SFML/System/Vector2.hpp>
#include <cmath>
#include <cstdlib>

constexpr float PI = 3.14159265f;
constexpr float WORLD_WIDTH = 800.f;
constexpr float WORLD_HEIGHT = 600.f;
constexpr float GROUND_LEVEL = 565.f;

inline float dot(const sf::Vector2f& a, const sf::Vector2f& b) { return a.x * b.x + a.y * b.y; }
inline float length(const sf::Vector2f& v) { return std::sqrtf(dot(v, v)); }
inline float distanceBetween(const sf::Vector2f& a, const sf::Vector2f& b) { return length(b - a); }

inline sf::Vector2f normalize(const sf::Vector2f& v)
{
	float len = length(v);
	return len > 0.f ? v / len : sf::Vector2f(0.f, -1.f);
}

// Degrees from the first direction to the second
inline float angleBetween(const sf::Vector2f& from, const sf::Vector2f& to)
{
	return std::atan2(from.x * to.y - from.y * to.x, dot(from, to)) * 180.f / PI;
}

inline float randomBetween(float low, float high)
{
	return low + (high - low) * (static_cast<float>(std::rand()) / static_cast<float>(RAND_MAX));
}
