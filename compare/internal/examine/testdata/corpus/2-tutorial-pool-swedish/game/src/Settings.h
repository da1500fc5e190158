#pragma once
#include <SFML/Graphics.hpp>
#include <cmath>

namespace Settings
{
	const float Width = 900.f;
	const float Height = 700.f;
	const float Ground = 650.f;
	const float BlastRadius = 60.f;
	const float TowerCooldown = 1.5f;
	const int StartLives = 3;
}

inline float getDistance(sf::Vector2f a, sf::Vector2f b)
{
	return std::hypotf(b.x - a.x, b.y - a.y);
}
