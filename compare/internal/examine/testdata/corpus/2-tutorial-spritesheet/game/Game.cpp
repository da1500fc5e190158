#include "Game.hpp"
#include "MenuStates.hpp"

namespace Engine
{
	Game::Game(int width, int height, std::string title)
	{
		_data.window.create(sf::VideoMode(width, height), title, sf::Style::Close | sf::Style::Titlebar);
		_data.window.setFramerateLimit(60);
		_data.window.setMouseCursorVisible(false);
		_data.assets.LoadFont("Arcade", FONT_FILEPATH);
		_data.assets.LoadTexture("Sheet", SHEET_FILEPATH);
		_data.machine.AddState(StateRef(new SplashState(&_data)));
	}

	void Game::Run()
	{
		sf::Sprite crosshair = _data.assets.MakeSprite(eCrosshair);
		float accumulator = 0.0f;

		while (_data.window.isOpen())
		{
			_data.machine.ProcessStateChanges();

			sf::Event event;
			while (_data.window.pollEvent(event))
			{
				if (sf::Event::Closed == event.type)
					_data.window.close();
				else
					_data.machine.GetActiveState()->HandleInput(event);
			}

			float frameTime = _clock.restart().asSeconds();
			accumulator += frameTime > 0.25f ? 0.25f : frameTime;
			while (accumulator >= dt && !_data.machine.IsChanging())
			{
				_data.machine.GetActiveState()->Update(dt);
				accumulator -= dt;
			}

			_data.window.clear(sf::Color(24, 16, 48));
			_data.machine.GetActiveState()->Draw();
			crosshair.setPosition(sf::Vector2f(sf::Mouse::getPosition(_data.window)));
			_data.window.draw(crosshair);
			_data.window.display();
		}
	}
}
