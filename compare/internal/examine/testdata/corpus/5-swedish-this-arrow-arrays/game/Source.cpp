#include "MenuState.h"
#include "PlayState.h"
#include "GameOverState.h"
#include <crtdbg.h>
#include <cstdlib>
#include <ctime>

int main()
{
	_CrtSetDbgFlag(_CRTDBG_ALLOC_MEM_DF | _CRTDBG_LEAK_CHECK_DF);
	srand((unsigned int)time(0));

	sf::RenderWindow window(sf::VideoMode(900, 700), "Projekt", sf::Style::Titlebar | sf::Style::Close);
	window.setKeyRepeatEnabled(false);
	sf::Clock clock;
	int score = 0;
	GameState* current = new MenuState();
	State next = State::NO_CHANGE;

	while (next != State::EXIT)
	{
		next = State::NO_CHANGE;
		sf::Event event;
		while (next == State::NO_CHANGE && window.pollEvent(event))
		{
			next = event.type == sf::Event::Closed ? State::EXIT : current->handleEvent(event);
		}

		float dt = clock.restart().asSeconds();
		if (next == State::NO_CHANGE)
			next = current->update(dt);

		if (next != State::NO_CHANGE && next != State::EXIT)
		{
			delete current;
			if (next == State::MENU)
				current = new MenuState();
			else if (next == State::PLAY)
				current = new PlayState(score);
			else
				current = new GameOverState(score);
		}

		window.clear();
		current->render(window);
		window.display();
	}

	delete current;
	window.close();
	return 0;
}
