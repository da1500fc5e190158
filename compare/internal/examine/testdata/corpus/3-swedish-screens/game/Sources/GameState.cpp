#include "../Headers/GameState.h"

void GameState::drawText(const sf::String& string, float x, float y, int size, sf::Color color)
{
	sf::Text text(string, this->font, size);
	text.setFillColor(color);
	text.setPosition(x, y);
	this->window.draw(text);
}

void MenuState::handleEvent(const sf::Event& event)
{
	if (event.type != sf::Event::KeyPressed)
		return;
	if (event.key.code == sf::Keyboard::Up || event.key.code == sf::Keyboard::W)
		this->selected = 0;
	else if (event.key.code == sf::Keyboard::Down || event.key.code == sf::Keyboard::S)
		this->selected = 1;
	else if (event.key.code == sf::Keyboard::Return)
		this->next = this->selected == 0 ? State::PLAY : State::EXIT;
}

void MenuState::render()
{
	this->drawText(L"Meteorf\u00f6rsvaret", 220.f, 120.f, 64);
	this->drawText("Spela", 390.f, 310.f, 40);
	this->drawText("Avsluta", 390.f, 380.f, 40);
	this->drawText(">", 345.f, 310.f + 70.f * this->selected, 40, sf::Color::Red);
}

GameOverState::GameOverState(sf::RenderWindow& window, const sf::Font& font, int score)
	: GameState(window, font), score(score)
{
	this->list.readFromFile();
	this->typing = this->list.qualifies(score);
}

GameOverState::~GameOverState()
{
	// The score should be saved even if the window is closed while typing
	if (this->typing)
		this->submit();
}

void GameOverState::submit()
{
	this->list.insert(this->name.empty() ? "Anonym" : this->name, this->score);
	this->list.saveToFile();
	this->typing = false;
}

void GameOverState::handleEvent(const sf::Event& event)
{
	if (event.type == sf::Event::KeyPressed && event.key.code == sf::Keyboard::Return)
	{
		if (this->typing)
			this->submit();
		else
			this->next = State::MENU;
	}
	else if (event.type == sf::Event::TextEntered && this->typing)
	{
		if (event.text.unicode == 8 && !this->name.empty())
			this->name.pop_back();
		else if (event.text.unicode > 32 && event.text.unicode < 127 && this->name.size() < 10)
			this->name += char(event.text.unicode);
	}
}

void GameOverState::render()
{
	this->drawText("Game Over", 280.f, 60.f, 64, sf::Color::Red);
	this->drawText(L"Din po\u00e4ng: " + std::to_wstring(this->score), 300.f, 160.f, 30);
	if (this->typing)
	{
		this->drawText("Skriv ditt namn och tryck Enter:", 240.f, 290.f, 28);
		this->drawText(this->name + "_", 300.f, 345.f, 36);
		return;
	}
	this->drawText("TOPPLISTA", 300.f, 240.f, 30);
	for (int i = 0; i < this->list.getCount(); i++)
	{
		this->drawText(std::to_string(i + 1) + ". " + this->list.getName(i), 300.f, 295.f + 42.f * i, 26);
		this->drawText(std::to_string(this->list.getPoints(i)), 580.f, 295.f + 42.f * i, 26);
	}
	this->drawText("Enter - tillbaka till menyn", 300.f, 600.f, 22);
}
