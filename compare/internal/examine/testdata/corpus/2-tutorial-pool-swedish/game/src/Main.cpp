#include "States.h"

#ifdef _DEBUG
#include <crtdbg.h>
#endif

int main()
{
#ifdef _DEBUG
	_CrtSetDbgFlag(_CRTDBG_ALLOC_MEM_DF | _CRTDBG_LEAK_CHECK_DF);
#endif

	SharedContext context;
	if (!context.font.loadFromFile("media/Fonts/main.ttf"))
		return 1;
	context.window.create(sf::VideoMode(900, 700), "Meteorregn");
	context.window.setFramerateLimit(100);

	StateManager manager(context);
	manager.registerState<State_Menu>(StateType::Menu);
	manager.registerState<State_Game>(StateType::Game);
	manager.registerState<State_Pause>(StateType::Pause);
	manager.registerState<State_GameOver>(StateType::GameOver);
	manager.registerState<State_TopList>(StateType::TopList);
	manager.switchTo(StateType::Menu);

	const sf::Color night(4, 8, 35), aurora(15, 85, 80);
	const sf::Vertex sky[] = {
		{ { 0.f, 0.f }, night }, { { Settings::Width, 0.f }, night },
		{ { Settings::Width, Settings::Height }, aurora }, { { 0.f, Settings::Height }, aurora } };

	sf::Clock clock;
	while (context.window.isOpen())
	{
		sf::Event event;
		while (context.window.pollEvent(event))
		{
			if (event.type == sf::Event::Closed)
				context.window.close();
			else
				manager.current().handleEvent(event);
		}
		manager.current().update(clock.restart().asSeconds());

		context.window.clear();
		context.window.draw(sky, 4, sf::Quads);
		manager.current().draw();
		context.window.display();
	}
	return 0;
}
