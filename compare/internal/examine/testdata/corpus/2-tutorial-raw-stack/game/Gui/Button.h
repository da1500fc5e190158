#pragma once
#include "../stdafx.h"

class Button
{
private:
	sf::RectangleShape shape;
	sf::Text text;

public:
	Button(float x, float y, sf::Font* font, std::string label)
	{
		this->shape.setPosition(x, y);
		this->shape.setSize(sf::Vector2f(260.f, 64.f));
		this->text = sf::Text(label, *font, 28);
		this->text.setPosition(x + 130.f - this->text.getGlobalBounds().width / 2.f, y + 14.f);
	}

	//Accessors
	const bool contains(sf::Vector2f point) const { return this->shape.getGlobalBounds().contains(point); }

	//Functions
	void render(sf::RenderTarget* target, sf::Vector2f mousePos)
	{
		this->shape.setFillColor(this->contains(mousePos) ? sf::Color(130, 130, 150) : sf::Color(70, 70, 80));
		target->draw(this->shape);
		target->draw(this->text);
	}
};
