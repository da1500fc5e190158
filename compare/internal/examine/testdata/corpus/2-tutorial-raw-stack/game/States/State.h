#pragma once
#include "../stdafx.h"

class State
{
protected:
	sf::RenderWindow* window;
	std::stack<State*>* states;
	sf::Font* font;
	bool quit;

	sf::Vector2f mousePosView() const { return this->window->mapPixelToCoords(sf::Mouse::getPosition(*this->window)); }

	static bool leftClick(const sf::Event& ev)
	{
		return ev.type == sf::Event::MouseButtonPressed && ev.mouseButton.button == sf::Mouse::Left;
	}

	void renderText(std::string str, float x, float y, unsigned size, sf::Color color = sf::Color::White)
	{
		sf::Text text(str, *this->font, size);
		text.setPosition(x, y);
		text.setFillColor(color);
		this->window->draw(text);
	}

public:
	State(sf::RenderWindow* window, std::stack<State*>* states, sf::Font* font)
		: window(window), states(states), font(font), quit(false) {}
	virtual ~State() {}

	const bool& getQuit() const { return this->quit; }
	void endState() { this->quit = true; }

	virtual void updateInput(const sf::Event& ev) = 0;
	virtual void update(const float& dt) {}
	virtual void render() = 0;
};
