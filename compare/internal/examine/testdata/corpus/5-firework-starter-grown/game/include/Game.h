#pragma once
#include "HighScores.h"
#include "Scene.h"

class Game
{
public:
	Game();
	void run();

	Scene& scene() { return mScene; }
	void meteoriteShot();
	void meteoriteLanded();

private:
	enum class Mode { Menu, Playing, GameOver };

	void handleEvent(const sf::Event& event);
	void typeInitial(sf::Uint32 character);
	void newGame();
	void nextRound();
	void shootAt(sf::Vector2f target);
	void updatePlaying(float elapsed);
	void render();
	void print(const std::string& text, float x, float y, unsigned size, sf::Color color = sf::Color::White);

	sf::RenderWindow mWindow;
	sf::Font mFont;
	Scene mScene;
	HighScores mHighScores;
	Mode mMode = Mode::Menu;
	bool mExitSelected = false;
	int mLives = 0, mScore = 0, mRound = 0;
	int mToSpawn = 0, mRemaining = 0;
	float mBannerTime = 0.0f, mSpawnTime = 0.0f;
	int mPlace = -1;
	std::string mInitials;
};
