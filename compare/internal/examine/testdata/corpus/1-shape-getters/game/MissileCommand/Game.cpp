#include "Game.h"
#include <iostream>
#include <string>

Game::Game()
	: window(sf::VideoMode(WIDTH, HEIGHT), "Missile Command", sf::Style::Close),
	tower(WIDTH / 2.0f, GROUND_Y), lives(3), timeToMeteorite(1.0f)
{
	this->window.setFramerateLimit(60);
	if (!this->font.loadFromFile("C:/Windows/Fonts/arial.ttf"))
	{
		std::cout << "Could not load font" << std::endl;
	}
	this->livesText.setFont(this->font);
	this->livesText.setCharacterSize(28);
	this->livesText.setPosition(12.0f, 8.0f);

	this->gameOverText.setFont(this->font);
	this->gameOverText.setCharacterSize(64);
	this->gameOverText.setString("Game Over");
	this->gameOverText.setFillColor(sf::Color::Red);
	this->gameOverText.setPosition(235.0f, 240.0f);

	this->ground.setSize(sf::Vector2f((float)WIDTH, HEIGHT - GROUND_Y));
	this->ground.setPosition(0.0f, GROUND_Y);
	this->ground.setFillColor(sf::Color(30, 100, 30));
}

Game::~Game()
{
	for (size_t i = 0; i < this->projectiles.size(); i++)
	{
		delete this->projectiles[i];
	}
}

void Game::run()
{
	sf::Clock clock;
	while (this->window.isOpen())
	{
		float dt = clock.restart().asSeconds();
		this->handleEvents();
		if (this->lives > 0)
		{
			this->update(dt);
		}
		this->render();
	}
}

void Game::handleEvents()
{
	sf::Event event;
	while (this->window.pollEvent(event))
	{
		if (event.type == sf::Event::Closed)
		{
			this->window.close();
		}
		else if (event.type == sf::Event::MouseButtonPressed && event.mouseButton.button == sf::Mouse::Left && this->lives > 0)
		{
			Missile* missile = this->tower.shoot(sf::Vector2f((float)event.mouseButton.x, (float)event.mouseButton.y));
			if (missile != nullptr)
			{
				this->projectiles.push_back(missile);
			}
		}
	}
}

void Game::update(float dt)
{
	this->tower.update(dt);

	this->timeToMeteorite -= dt;
	if (this->timeToMeteorite <= 0.0f)
	{
		sf::Vector2f start((float)(rand() % WIDTH), -14.0f);
		sf::Vector2f impact((float)(20 + rand() % (WIDTH - 40)), GROUND_Y);
		this->projectiles.push_back(new Meteorite(start, impact));
		this->timeToMeteorite = 2.5f;
	}

	for (Projectile* p : this->projectiles)
	{
		p->update(dt);
		if (p->isAlive() && p->hasArrived())
		{
			p->kill();
			if (dynamic_cast<Missile*>(p) != nullptr)
			{
				this->explode(p->getPosition());
			}
			else if (this->lives > 0)
			{
				this->lives--;
			}
		}
	}

	// Backwards so that erase does not skip anything
	for (int i = (int)this->projectiles.size() - 1; i >= 0; i--)
	{
		if (!this->projectiles[i]->isAlive())
		{
			delete this->projectiles[i];
			this->projectiles.erase(this->projectiles.begin() + i);
		}
	}
}

void Game::explode(sf::Vector2f center)
{
	for (Projectile* p : this->projectiles)
	{
		if (dynamic_cast<Meteorite*>(p) != nullptr && p->distanceTo(center) <= BLAST_RADIUS)
		{
			p->kill();
		}
	}
}

void Game::render()
{
	this->window.clear();
	this->window.draw(this->ground);
	this->window.draw(this->tower.getShape());
	for (Projectile* p : this->projectiles)
	{
		this->window.draw(p->getShape());
	}

	this->livesText.setString("Lives: " + std::string(this->lives, '*'));
	this->window.draw(this->livesText);
	if (this->lives == 0)
	{
		this->window.draw(this->gameOverText);
	}
	this->window.display();
}
