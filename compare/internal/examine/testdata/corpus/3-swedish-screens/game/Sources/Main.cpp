#include "../Headers/GameState.h"
#include <crtdbg.h>
#include <cstdlib>
#include <ctime>

#ifdef _DEBUG
#pragma comment(lib, "sfml-system-d.lib")
#pragma comment(lib, "sfml-window-d.lib")
#pragma comment(lib, "sfml-graphics-d.lib")
#else
#pragma comment(lib, "sfml-system.lib")
#pragma comment(lib, "sfml-window.lib")
#pragma comment(lib, "sfml-graphics.lib")
#endif

int main()
{
	_CrtSetDbgFlag(_CRTDBG_ALLOC_MEM_DF | _CRTDBG_LEAK_CHECK_DF);
	srand(static_cast<unsigned>(time(0)));

	sf::Font font;
	if (!font.loadFromFile("C:/Windows/Fonts/arial.ttf"))
		return 1;

	sf::RenderWindow window(sf::VideoMode(900, 700), "Missile Command");
	window.setFramerateLimit(144);
	window.setKeyRepeatEnabled(false);

	int score = 0;
	GameState* current = new MenuState(window, font);
	sf::Clock clock;

	while (window.isOpen())
	{
		sf::Event event;
		while (window.pollEvent(event))
		{
			if (event.type == sf::Event::Closed)
				window.close();
			else
				current->handleEvent(event);
		}
		current->update(clock.restart().asSeconds());

		State next = current->getNext();
		if (next == State::EXIT)
		{
			window.close();
		}
		else if (next != State::NO_CHANGE)
		{
			delete current;
			if (next == State::PLAY)
				current = new PlayState(window, font, score);
			else if (next == State::GAME_OVER)
				current = new GameOverState(window, font, score);
			else
				current = new MenuState(window, font);
		}

		window.clear(sf::Color(170, 210, 240));
		current->render();
		window.display();
	}

	delete current;
	return 0;
}
