#pragma once
#include <SFML/Graphics.hpp>

namespace cfg
{
	constexpr int Width = 1280;
	constexpr int Height = 720;
	constexpr float Ground = 680.f;
	constexpr float Step = 1.f / 120.f;
	constexpr float BlastRadius = 64.f;
	constexpr int MaxHealth = 3;
}

struct Assets
{
	sf::Texture tower, missile, meteorite, blast;
	sf::Font font;

	bool Load()
	{
		return tower.loadFromFile("Resources\\tower.png")
			&& missile.loadFromFile("Resources\\missile.png")
			&& meteorite.loadFromFile("Resources\\Meteorite.png")
			&& blast.loadFromFile("Resources\\blast.png")
			&& font.loadFromFile("Resources\\pixel.ttf");
	}
};
