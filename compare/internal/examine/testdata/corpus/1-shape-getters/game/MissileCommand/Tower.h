#pragma once
#include <SFML/Graphics.hpp>
#include "Missile.h"

class Tower
{
private:
	sf::RectangleShape shape;
	float cooldown;

public:
	Tower(float x, float groundY);
	void update(float dt);
	Missile* shoot(sf::Vector2f target); // nullptr when on cooldown
	sf::RectangleShape getShape() const;
};
