#pragma once
#include "Effects.h"
#include "HighScoreList.h"

class Game
{
public:
	Game();
	int run();
	void detonate(sf::Vector2f position);
	void groundHit(sf::Vector2f position);

private:
	enum class Mode { Menu, Playing, Paused, GameOver };

	void handleKey(sf::Keyboard::Key key);
	void startGame();
	void nextRound();
	void fireAt(sf::Vector2f destination);
	void update(sf::Time elapsed);
	void render();
	void print(const std::string& message, float x, float y, unsigned size, bool centered = true);

	sf::RenderWindow m_window;
	sf::Font m_font;
	Scene m_scene;
	Starfield m_stars;
	HighScoreList m_highScores;
	Mode m_mode = Mode::Menu;
	int m_lives = 0, m_score = 0, m_round = 0;
	int m_leftToSpawn = 0, m_leftInRound = 0;
	sf::Time m_bannerTime, m_spawnTime;
};
