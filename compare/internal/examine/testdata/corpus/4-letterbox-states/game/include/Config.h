#pragma once
#include <SFML/Graphics.hpp>
#include <cmath>
#include <string>

// Everything is laid out for this size, the view scales it to the real window.
namespace cfg
{
	constexpr float Width = 1280.f;
	constexpr float Height = 720.f;
	constexpr float GroundY = 660.f;
	constexpr float BlastRadius = 64.f;
	constexpr float Cooldown = 1.f;
	constexpr int StartLives = 3;
}

inline float distanceBetween(sf::Vector2f a, sf::Vector2f b)
{
	return std::hypot(a.x - b.x, a.y - b.y);
}
