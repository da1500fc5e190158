#include "Application.h"
#include <stdio.h>

Application::Application(const Assets& assets)
	: mWindow(sf::VideoMode(cfg::Width, cfg::Height), "Desert Defense"), mWorld(assets)
{
	mWindow.setFramerateLimit(120);
	mText.setFont(assets.font);
}

void Application::Run()
{
	sf::Clock clock;
	float lag = 0.f;
	while (mWindow.isOpen())
	{
		sf::Event ev;
		while (mWindow.pollEvent(ev))
		{
			if (ev.type == sf::Event::Closed)
				mWindow.close();
			if (ev.type == sf::Event::KeyPressed)
				OnKey(ev.key.code);
			if (ev.type == sf::Event::MouseButtonPressed && ev.mouseButton.button == sf::Mouse::Left && mState == State::InGame)
				mWorld.Shoot(mWindow.mapPixelToCoords(sf::Vector2i(ev.mouseButton.x, ev.mouseButton.y)));
		}

		for (lag += clock.restart().asSeconds(); lag >= cfg::Step; lag -= cfg::Step)
		{
			if (mState != State::InGame)
				continue;
			mWorld.Tick();
			if (mWorld.Health() == 0)
			{
				mTable.Submit(mWorld.Score());
				mState = State::GameOver;
			}
		}
		Render();
	}
}

void Application::OnKey(sf::Keyboard::Key key)
{
	if (mState == State::Title)
	{
		if (key == sf::Keyboard::Up)
			mSelected = 0;
		else if (key == sf::Keyboard::Down)
			mSelected = 1;
		else if (key == sf::Keyboard::Return && mSelected == 1)
			mWindow.close();
		else if (key == sf::Keyboard::Return)
		{
			mWorld.Restart();
			mState = State::InGame;
		}
	}
	else if (mState == State::GameOver && key == sf::Keyboard::Return)
	{
		mState = State::Title;
	}
}

void Application::Label(const char* str, float x, float y, unsigned size, sf::Color color)
{
	mText.setString(str);
	mText.setCharacterSize(size);
	mText.setFillColor(color);
	mText.setPosition(x, y);
	mWindow.draw(mText);
}

void Application::Render()
{
	char buffer[64];
	mWindow.clear(sf::Color(35, 20, 50));

	if (mState == State::Title)
	{
		Label("DESERT DEFENSE", 350, 150, 64);
		Label("START", 570, 340, 40, mSelected == 0 ? sf::Color::Yellow : sf::Color(140, 140, 140));
		Label("EXIT", 570, 410, 40, mSelected == 1 ? sf::Color::Yellow : sf::Color(140, 140, 140));
		Label(">", 530, 340.f + 70.f * mSelected, 40, sf::Color::Yellow);
	}
	else if (mState == State::InGame)
	{
		mWorld.Render(mWindow);

		sf::RectangleShape bar({ 70.f * cfg::MaxHealth, 20.f });
		bar.setPosition(20.f, 20.f);
		bar.setFillColor(sf::Color(70, 0, 0));
		mWindow.draw(bar);
		bar.setSize({ 70.f * mWorld.Health(), 20.f });
		bar.setFillColor(sf::Color(40, 220, 60));
		mWindow.draw(bar);

		sprintf_s(buffer, "SCORE %06d", mWorld.Score());
		Label(buffer, 1040, 14, 26);
		if (mWorld.InIntro())
		{
			sprintf_s(buffer, "- STAGE %d -", mWorld.Stage());
			Label(buffer, 480, 290, 56, sf::Color::Yellow);
		}
	}
	else
	{
		Label("GAME OVER", 450, 80, 64, sf::Color::Red);
		sprintf_s(buffer, "YOUR SCORE %06d", mWorld.Score());
		Label(buffer, 480, 190, 30);
		Label("HALL OF FAME", 520, 270, 30, sf::Color::Yellow);
		for (int i = 0; i < mTable.Count(); i++)
		{
			sprintf_s(buffer, "#%d   %06d", i + 1, mTable.At(i));
			Label(buffer, 540, 325.f + 44.f * i, 28);
		}
		Label("PRESS ENTER", 550, 620, 24);
	}
	mWindow.display();
}
