#include "Game.h"
#include "MathHelpers.h"
#include <algorithm>
#include <fstream>
#include <functional>
#include <iostream>
#include <string>

const float GROUND_LEVEL = 570.0f;
const sf::FloatRect PLAY_BUTTON(290.0f, 240.0f, 220.0f, 56.0f);
const sf::FloatRect EXIT_BUTTON(290.0f, 320.0f, 220.0f, 56.0f);
const sf::FloatRect BACK_BUTTON(290.0f, 500.0f, 220.0f, 56.0f);

Game::Game()
	: window(sf::VideoMode(800, 600), "Missile Command"), generator(std::random_device{}())
{
	this->window.setFramerateLimit(60);
	if (!this->font.loadFromFile("resources/OpenSans-Regular.ttf"))
		std::cout << "Could not load the font\n";
}

void Game::run()
{
	sf::Clock clock;
	while (this->window.isOpen())
	{
		sf::Event event;
		while (this->window.pollEvent(event))
		{
			if (event.type == sf::Event::Closed)
				this->window.close();
			else if (event.type == sf::Event::MouseButtonPressed && event.mouseButton.button == sf::Mouse::Left)
				this->handleClick(this->window.mapPixelToCoords(sf::Vector2i(event.mouseButton.x, event.mouseButton.y)));
		}

		sf::Time elapsedTime = clock.restart();
		if (this->state == State::Playing)
			this->update(elapsedTime);
		this->render();
	}
}

void Game::handleClick(sf::Vector2f position)
{
	if (this->state == State::Playing)
		this->shoot(position);
	else if (this->state == State::Menu && PLAY_BUTTON.contains(position))
		this->newGame();
	else if (this->state == State::Menu && EXIT_BUTTON.contains(position))
		this->window.close();
	else if (this->state == State::GameOver && BACK_BUTTON.contains(position))
		this->state = State::Menu;
}

void Game::newGame()
{
	this->scene.clear();
	for (float x : { 130.0f, 400.0f, 670.0f })
	{
		auto tower = std::make_shared<Tower>();
		tower->setPosition(x, GROUND_LEVEL - 40.0f);
		this->scene.add(tower);
	}
	this->player = Player();
	this->round = 0;
	this->nextRound();
	this->state = State::Playing;
}

void Game::nextRound()
{
	this->round++;
	this->meteoritesLeft = this->round * 5;
	this->announceTimer = sf::seconds(2.0f);
	this->spawnTimer = this->announceTimer;
}

void Game::shoot(sf::Vector2f destination)
{
	std::shared_ptr<Tower> closest;
	float shortest = 0.0f;
	for (auto& tower : this->scene.findAll<Tower>())
	{
		float distance = distanceBetween(tower->getPosition(), destination);
		if (tower->canShoot() && (closest == nullptr || distance < shortest))
		{
			closest = tower;
			shortest = distance;
		}
	}
	if (closest != nullptr)
	{
		closest->startCooldown();
		this->scene.add(std::make_shared<Missile>(closest->getPosition(), destination, this->scene, this->player));
	}
}

void Game::update(sf::Time elapsedTime)
{
	this->announceTimer -= elapsedTime;
	this->spawnTimer -= elapsedTime;
	if (this->meteoritesLeft > 0 && this->spawnTimer <= sf::Time::Zero)
	{
		std::uniform_real_distribution<float> randomX(20.0f, 780.0f);
		sf::Vector2f start(randomX(this->generator), -12.0f);
		sf::Vector2f destination(randomX(this->generator), GROUND_LEVEL);
		this->scene.add(std::make_shared<Meteorite>(start, destination, this->player));
		this->meteoritesLeft--;
		this->spawnTimer = sf::seconds(0.5f + 1.3f / this->round);
	}

	this->scene.update(elapsedTime);

	if (this->player.lives == 0)
	{
		this->updateHighscores();
		this->state = State::GameOver;
	}
	else if (this->meteoritesLeft == 0 && this->scene.findAll<Meteorite>().empty())
	{
		this->nextRound();
	}
}

void Game::updateHighscores()
{
	this->highscores = { this->player.points };

	std::ifstream in("topplista.txt");
	int value;
	while (in >> value)
		this->highscores.push_back(value);
	in.close();

	std::sort(this->highscores.begin(), this->highscores.end(), std::greater<int>());
	if (this->highscores.size() > 5)
		this->highscores.resize(5);

	std::ofstream out("topplista.txt");
	for (int score : this->highscores)
		out << score << std::endl;
}

void Game::drawText(const sf::String& string, float centerX, float y, unsigned size)
{
	sf::Text text(string, this->font, size);
	text.setPosition(std::floor(centerX - text.getLocalBounds().width / 2.0f), y);
	this->window.draw(text);
}

void Game::drawButton(const sf::FloatRect& area, const sf::String& string)
{
	bool hover = area.contains(this->window.mapPixelToCoords(sf::Mouse::getPosition(this->window)));
	sf::RectangleShape box(sf::Vector2f(area.width, area.height));
	box.setPosition(area.left, area.top);
	box.setFillColor(hover ? sf::Color(70, 110, 190) : sf::Color(45, 70, 130));
	this->window.draw(box);
	this->drawText(string, area.left + area.width / 2.0f, area.top + 10.0f, 28);
}

void Game::render()
{
	this->window.clear(sf::Color(12, 16, 40));

	if (this->state == State::Menu)
	{
		this->drawText("Missile Command", 400.0f, 100.0f, 54);
		this->drawButton(PLAY_BUTTON, "Spela");
		this->drawButton(EXIT_BUTTON, "Avsluta");
	}
	else if (this->state == State::Playing)
	{
		sf::RectangleShape ground(sf::Vector2f(800.0f, 30.0f));
		ground.setPosition(0.0f, GROUND_LEVEL);
		ground.setFillColor(sf::Color(40, 100, 45));
		this->window.draw(ground);
		this->window.draw(this->scene);
		this->drawText("Liv: " + std::to_string(this->player.lives), 50.0f, 8.0f, 22);
		this->drawText(L"Po\u00e4ng: " + std::to_wstring(this->player.points), 715.0f, 8.0f, 22);
		if (this->announceTimer > sf::Time::Zero)
			this->drawText("Runda " + std::to_string(this->round), 400.0f, 230.0f, 60);
	}
	else
	{
		this->drawText("Game Over", 400.0f, 50.0f, 60);
		this->drawText(L"Din po\u00e4ng: " + std::to_wstring(this->player.points), 400.0f, 145.0f, 28);
		this->drawText("Topplista", 400.0f, 220.0f, 32);
		for (size_t i = 0; i < this->highscores.size(); i++)
			this->drawText(std::to_string(i + 1) + ". " + std::to_string(this->highscores[i]), 400.0f, 275.0f + 38.0f * i, 26);
		this->drawButton(BACK_BUTTON, "Till menyn");
	}

	this->window.display();
}
