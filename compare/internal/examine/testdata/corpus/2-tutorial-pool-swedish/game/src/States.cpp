#include "States.h"

static bool pressed(const sf::Event& event, sf::Keyboard::Key key)
{
	return event.type == sf::Event::KeyPressed && event.key.code == key;
}

void BaseState::write(const sf::String& string, float x, float y, unsigned size, sf::Color color)
{
	sf::Text text(string, mContext.font, size);
	text.setPosition(x, y);
	text.setFillColor(color);
	mContext.window.draw(text);
}

void BaseState::writeTopList(float y)
{
	write("Topplista", 280.f, y, 32, sf::Color::Yellow);
	int place = 1;
	for (const auto& row : mContext.topList.rows())
	{
		float rowY = y + 15.f + place * 38.f;
		write(std::to_string(place++) + ".", 280.f, rowY, 24);
		write(std::to_string(row.first), 340.f, rowY, 24);
		write(row.second, 470.f, rowY, 24, sf::Color(170, 170, 170));
	}
}

void State_Menu::handleEvent(const sf::Event& event)
{
	if (pressed(event, sf::Keyboard::Down))
		mSelected = (mSelected + 1) % 3;
	else if (pressed(event, sf::Keyboard::Up))
		mSelected = (mSelected + 2) % 3;
	else if (pressed(event, sf::Keyboard::Enter))
	{
		if (mSelected == 0)
		{
			mContext.world.reset();
			mManager.switchTo(StateType::Game);
		}
		else if (mSelected == 1)
			mManager.switchTo(StateType::TopList);
		else
			mContext.window.close();
	}
}

void State_Menu::draw()
{
	const char* items[] = { "Spela", "Topplista", "Avsluta" };
	write("Meteorregn", 280.f, 130.f, 64);
	for (int i = 0; i < 3; ++i)
		write(items[i], 370.f, 300.f + i * 65.f, 38, i == mSelected ? sf::Color::Red : sf::Color::White);
}

void State_Game::handleEvent(const sf::Event& event)
{
	if (pressed(event, sf::Keyboard::P))
		mManager.switchTo(StateType::Pause);
	else if (event.type == sf::Event::MouseButtonPressed && event.mouseButton.button == sf::Mouse::Left)
		mContext.world.shootAt(mContext.window.mapPixelToCoords(sf::Vector2i(event.mouseButton.x, event.mouseButton.y)));
}

void State_Game::update(float deltaTime)
{
	mContext.world.update(deltaTime);
	if (mContext.world.lives() == 0)
		mManager.switchTo(StateType::GameOver);
}

void State_Game::draw()
{
	const World& world = mContext.world;
	world.render(mContext.window);
	write("Liv: " + std::to_string(world.lives()), 15.f, 660.f, 24, sf::Color::Black);
	write(L"Po\u00e4ng: " + std::to_wstring(world.score()), 740.f, 660.f, 24, sf::Color::Black);
	if (world.announcing())
		write("Runda " + std::to_string(world.round()), 340.f, 250.f, 58, sf::Color::Yellow);
}

void State_Pause::handleEvent(const sf::Event& event)
{
	if (pressed(event, sf::Keyboard::P))
		mManager.switchTo(StateType::Game);
}

void State_Pause::draw()
{
	State_Game::draw();
	write("PAUS", 395.f, 340.f, 42);
}

void State_TopList::handleEvent(const sf::Event& event)
{
	if (pressed(event, sf::Keyboard::Space))
		mManager.switchTo(StateType::Menu);
}

void State_TopList::draw()
{
	writeTopList(260.f);
	write(L"Tryck mellanslag f\u00f6r att g\u00e5 till menyn", 240.f, 600.f, 22);
}

void State_GameOver::activate()
{
	mContext.topList.add(mContext.world.score());
}

void State_GameOver::draw()
{
	write("Game Over", 280.f, 80.f, 64, sf::Color::Red);
	write(L"Din po\u00e4ng: " + std::to_wstring(mContext.world.score()), 280.f, 180.f, 30);
	State_TopList::draw();
}
