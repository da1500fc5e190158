#pragma once
#include "GameState.h"
#include "../Gui/button.h"

class MainMenuState : public State
{
private:
	std::map<std::string, Button*> buttons;

public:
	MainMenuState(sf::RenderWindow* window, std::stack<State*>* states, sf::Font* font) : State(window, states, font)
	{
		this->buttons["GAME_STATE"] = new Button(120.f, 320.f, font, "New Game");
		this->buttons["EXIT_STATE"] = new Button(120.f, 420.f, font, "Quit");
	}

	virtual ~MainMenuState()
	{
		for (auto& it : this->buttons)
			delete it.second;
	}

	void updateInput(const sf::Event& ev) override
	{
		if (!leftClick(ev))
			return;

		if (this->buttons["GAME_STATE"]->contains(this->mousePosView()))
			this->states->push(new GameState(this->window, this->states, this->font));
		else if (this->buttons["EXIT_STATE"]->contains(this->mousePosView()))
			this->endState();
	}

	void render() override
	{
		this->renderText("Missile Command", 120.f, 130.f, 80);
		for (auto& it : this->buttons)
			it.second->render(this->window, this->mousePosView());
	}
};
