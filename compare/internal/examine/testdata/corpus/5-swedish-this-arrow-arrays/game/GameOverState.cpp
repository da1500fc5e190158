#include "GameOverState.h"
#include <algorithm>
#include <fstream>

GameOverState::GameOverState(int score)
	:score(score)
{
	this->readFromFile();
	this->highscores.push_back(score);
	if (this->highscores.size() > 5)
	{
		this->highscores.pop_back();
	}
	std::sort(this->highscores.rbegin(), this->highscores.rend());
	this->writeToFile();
}

// the first line is the number of results
void GameOverState::readFromFile()
{
	std::ifstream inFile("topplista.txt");
	int count = 0;
	int value = 0;
	inFile >> count;
	for (int i = 0; i < count && i < 5 && inFile >> value; i++)
	{
		this->highscores.push_back(value);
	}
	inFile.close();
}

void GameOverState::writeToFile() const
{
	std::ofstream outFile("topplista.txt");
	outFile << this->highscores.size() << std::endl;
	for (int value : this->highscores)
	{
		outFile << value << std::endl;
	}
	outFile.close();
}

State GameOverState::handleEvent(const sf::Event& event)
{
	if (event.type == sf::Event::KeyPressed && event.key.code == sf::Keyboard::Return)
		return State::MENU;
	return State::NO_CHANGE;
}

void GameOverState::render(sf::RenderWindow& window)
{
	this->drawText(window, "Game Over", 300.f, 70.f, 60);
	this->drawText(window, L"Din po\u00E4ng: " + std::to_wstring(this->score), 340.f, 170.f, 30);
	this->drawText(window, "Topplista", 340.f, 260.f, 30);
	for (int i = 0; i < (int)this->highscores.size(); i++)
	{
		this->drawText(window, std::to_string(i + 1) + ") " + std::to_string(this->highscores[i]), 340.f, 310.f + 38.f * i, 26);
	}
	this->drawText(window, L"Tryck Enter f\u00F6r att g\u00E5 till menyn", 270.f, 590.f, 24);
}
