#pragma once
#include "ScoreTable.h"
#include "World.h"

class Application
{
public:
	explicit Application(const Assets& assets);
	void Run();

private:
	enum class State { Title, InGame, GameOver };

	void OnKey(sf::Keyboard::Key key);
	void Render();
	void Label(const char* str, float x, float y, unsigned size, sf::Color color = sf::Color::White);

	sf::RenderWindow mWindow;
	sf::Text mText;
	World mWorld;
	ScoreTable mTable;
	State mState = State::Title;
	int mSelected = 0;
};
