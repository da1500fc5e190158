#pragma once
#include "../stdafx.h"

class Tower
{
private:
	sf::RectangleShape base;
	sf::RectangleShape barrel;
	float attackCooldown;
	float attackCooldownMax;

public:
	Tower(float x) : attackCooldown(1.f), attackCooldownMax(1.f)
	{
		this->base.setSize(sf::Vector2f(64.f, 36.f));
		this->base.setPosition(x - 32.f, 644.f);
		this->barrel.setSize(sf::Vector2f(38.f, 10.f));
		this->barrel.setOrigin(0.f, 5.f);
		this->barrel.setPosition(x, 648.f);
		this->barrel.setFillColor(sf::Color(170, 170, 170));
	}

	//Accessors
	sf::Vector2f getPos() const { return this->barrel.getPosition(); }
	const bool canAttack() const { return this->attackCooldown >= this->attackCooldownMax; }

	//Functions
	void attack() { this->attackCooldown = 0.f; }

	void update(const float& dt, sf::Vector2f mousePos)
	{
		if (!this->canAttack())
			this->attackCooldown += dt;
		this->barrel.setRotation(std::atan2(mousePos.y - this->getPos().y, mousePos.x - this->getPos().x) * 180.f / 3.14159f);
		this->base.setFillColor(this->canAttack() ? sf::Color(40, 170, 90) : sf::Color(20, 70, 40));
	}

	void render(sf::RenderTarget* target)
	{
		target->draw(this->barrel);
		target->draw(this->base);
	}
};
