#pragma once
#include "States/MainMenuState.h"

class Game
{
private:
	sf::RenderWindow* window;
	sf::Font font;
	sf::Clock dtClock;
	std::stack<State*> states;

	void initWindow();
	void update();
	void render();

public:
	Game();
	virtual ~Game();
	void run();
};
