#pragma once
#include "GameState.h"
#include <vector>

class GameOverState : public GameState
{
private:
	std::vector<int> highscores;
	int score;
	void readFromFile();
	void writeToFile() const;
public:
	GameOverState(int score);
	State handleEvent(const sf::Event& event) override;
	void render(sf::RenderWindow& window) override;
};
