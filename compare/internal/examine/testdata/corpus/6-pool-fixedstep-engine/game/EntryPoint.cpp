#include "Gameplay\Session.hpp"
#include <algorithm>
#include <memory>
#include <string>

class App
{
public:
	App() : mWindow(sf::VideoMode(1024, 768), "Skyfall Defence")
	{
		mWindow.setVerticalSyncEnabled(true);
	}

	int Run()
	{
		if (!mFont.loadFromFile("Content/Fonts/Roboto.ttf"))
			return 1;

		sf::Clock frameClock;
		f32 accumulator = 0.0f;
		while (mWindow.isOpen())
		{
			PumpEvents();
			accumulator += std::min(frameClock.restart().asSeconds(), 0.25f);
			while (accumulator >= kStep)
			{
				accumulator -= kStep;
				FixedUpdate();
			}
			Render();
		}
		return 0;
	}

private:
	bool Playing() const { return mSession && mSession->Lives() > 0; }

	void PumpEvents()
	{
		sf::Event ev;
		while (mWindow.pollEvent(ev))
		{
			switch (ev.type)
			{
			case sf::Event::Closed:
				mWindow.close();
				break;
			case sf::Event::KeyReleased:
				OnKey(ev.key.code);
				break;
			case sf::Event::MouseButtonPressed:
				if (ev.mouseButton.button == sf::Mouse::Left && Playing() && !mPaused)
				{
					mInput.fire = true;
					mInput.aim = mWindow.mapPixelToCoords({ ev.mouseButton.x, ev.mouseButton.y });
				}
				break;
			default:
				break;
			}
		}
	}

	void OnKey(sf::Keyboard::Key key)
	{
		if (Playing() && key == sf::Keyboard::Escape)
		{
			mPaused = !mPaused;
		}
		else if (!mSession && key == sf::Keyboard::N)
		{
			mSession = std::make_unique<Session>();
			mInput = {};
			mOutro = 240;
		}
		else if (!mSession && key == sf::Keyboard::X)
		{
			mWindow.close();
		}
	}

	void FixedUpdate()
	{
		if (!mSession || mPaused)
			return;
		if (Playing())
			mSession->Step(mInput);
		else if (--mOutro <= 0)
			mSession.reset();
	}

	void Caption(const std::string& str, f32 y, u32 size)
	{
		sf::Text text(str, mFont, size);
		text.setPosition(std::round((kWidth - text.getLocalBounds().width) * 0.5f), y);
		mWindow.draw(text);
	}

	void Render()
	{
		if (!mSession)
		{
			mWindow.clear(sf::Color(8, 10, 24));
			Caption("SKYFALL DEFENCE", 170.0f, 68);
			Caption("[N] New game", 360.0f, 32);
			Caption("[X] Exit", 415.0f, 32);
			Caption("Left mouse fires, Esc pauses", 660.0f, 18);
		}
		else
		{
			mSession->Render(mWindow);
			Caption("Lives " + std::to_string(mSession->Lives()) + "/3", 728.0f, 24);

			if (!Playing())
			{
				Caption("Game Over", 270.0f, 76);
				Caption("You reached level " + std::to_string(mSession->Level()), 380.0f, 28);
			}
			else if (mPaused)
			{
				Caption("Paused", 290.0f, 56);
			}
			else if (mSession->InIntro())
			{
				Caption("Level " + std::to_string(mSession->Level()), 270.0f, 64);
				Caption(std::to_string(mSession->LevelSize()) + " meteorites incoming", 360.0f, 26);
			}
		}
		mWindow.display();
	}

	sf::RenderWindow mWindow;
	sf::Font mFont;
	std::unique_ptr<Session> mSession;
	InputState mInput;
	i32 mOutro = 0;
	bool mPaused = false;
};

int main()
{
	App app;
	return app.Run();
}
