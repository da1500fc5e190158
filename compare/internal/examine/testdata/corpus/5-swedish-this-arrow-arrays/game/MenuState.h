#pragma once
#include "GameState.h"

class MenuState : public GameState
{
private:
	int choice = 0;
public:
	State handleEvent(const sf::Event& event) override
	{
		State next = State::NO_CHANGE;
		if (event.type == sf::Event::KeyPressed)
		{
			if (event.key.code == sf::Keyboard::W || event.key.code == sf::Keyboard::Up)
				this->choice = 0;
			else if (event.key.code == sf::Keyboard::S || event.key.code == sf::Keyboard::Down)
				this->choice = 1;
			else if (event.key.code == sf::Keyboard::Return)
				next = this->choice == 0 ? State::PLAY : State::EXIT;
		}
		return next;
	}
	void render(sf::RenderWindow& window) override
	{
		this->drawText(window, "Missile Command", 230.f, 110.f, 56);
		this->drawText(window, "Spela", 390.f, 300.f, 36);
		this->drawText(window, "Avsluta", 390.f, 370.f, 36);
		this->drawText(window, ">", 350.f, 300.f + 70.f * this->choice, 36);
	}
};
