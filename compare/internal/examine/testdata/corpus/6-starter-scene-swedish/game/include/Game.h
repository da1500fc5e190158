#pragma once
#include "GameObjects.h"
#include <random>

class Game
{
public:
	Game();
	void run();

private:
	enum class State { Menu, Playing, GameOver };

	void handleClick(sf::Vector2f position);
	void newGame();
	void nextRound();
	void shoot(sf::Vector2f destination);
	void update(sf::Time elapsedTime);
	void updateHighscores();
	void render();
	void drawText(const sf::String& string, float centerX, float y, unsigned size);
	void drawButton(const sf::FloatRect& area, const sf::String& string);

	sf::RenderWindow window;
	sf::Font font;
	std::default_random_engine generator;
	State state = State::Menu;
	Player player;
	Scene scene;
	std::vector<int> highscores;
	int round = 0;
	int meteoritesLeft = 0;
	sf::Time spawnTimer;
	sf::Time announceTimer;
};
