#include "../Headers/GameState.h"

const float EXPLOSION_RADIUS = 60.f;

PlayState::PlayState(sf::RenderWindow& window, const sf::Font& font, int& score)
	: GameState(window, font), score(score)
{
	this->score = 0;
	this->projectiles = new Projectile * [this->capacity] { nullptr };
	for (int i = 0; i < 3; i++)
	{
		this->towers[i].place(150.f + 300.f * i);
		this->blasts[i].setRadius(EXPLOSION_RADIUS);
		this->blasts[i].setOrigin(EXPLOSION_RADIUS, EXPLOSION_RADIUS);
		this->blasts[i].setFillColor(sf::Color(255, 170, 0, 190));
	}
}

PlayState::~PlayState()
{
	for (int i = 0; i < this->nrOfProjectiles; i++)
		delete this->projectiles[i];
	delete[] this->projectiles;
}

void PlayState::add(Projectile* projectile)
{
	if (this->nrOfProjectiles == this->capacity)
	{
		this->capacity *= 2;
		Projectile** temp = new Projectile * [this->capacity] { nullptr };
		for (int i = 0; i < this->nrOfProjectiles; i++)
			temp[i] = this->projectiles[i];
		delete[] this->projectiles;
		this->projectiles = temp;
	}
	this->projectiles[this->nrOfProjectiles++] = projectile;
}

void PlayState::removeAt(int index)
{
	delete this->projectiles[index];
	this->projectiles[index] = this->projectiles[--this->nrOfProjectiles];
	this->projectiles[this->nrOfProjectiles] = nullptr;
}

void PlayState::explode(sf::Vector2f center)
{
	this->blasts[this->nextBlast].setPosition(center);
	this->blastTimers[this->nextBlast] = 0.25f;
	this->nextBlast = (this->nextBlast + 1) % 3;

	for (int i = this->nrOfProjectiles - 1; i >= 0; i--)
	{
		if (dynamic_cast<Meteorite*>(this->projectiles[i]) != nullptr
			&& getDistance(this->projectiles[i]->getPosition(), center) <= EXPLOSION_RADIUS)
		{
			this->removeAt(i);
			this->nrInSky--;
			this->score += 50;
		}
	}
}

void PlayState::handleEvent(const sf::Event& event)
{
	if (event.type != sf::Event::MouseButtonPressed || event.mouseButton.button != sf::Mouse::Left)
		return;

	sf::Vector2f goal = this->window.mapPixelToCoords(sf::Vector2i(event.mouseButton.x, event.mouseButton.y));
	int best = -1;
	float shortest = 100000.f;
	for (int i = 0; i < 3; i++)
	{
		float distance = getDistance(this->towers[i].getPosition(), goal);
		if (this->towers[i].canShoot() && distance < shortest)
		{
			best = i;
			shortest = distance;
		}
	}
	if (best != -1)
		this->add(this->towers[best].shoot(goal));
}

void PlayState::update(float dt)
{
	for (int i = 0; i < 3; i++)
	{
		this->towers[i].update(dt);
		this->blastTimers[i] -= dt;
	}

	this->pause -= dt;
	this->spawnTimer -= dt;
	if (this->pause <= 0.f && this->spawnTimer <= 0.f && this->nrToSpawn > 0)
	{
		this->add(new Meteorite(70.f + 7.f * this->round));
		this->nrToSpawn--;
		this->nrInSky++;
		this->spawnTimer = 1.3f;
	}

	for (int i = 0; i < this->nrOfProjectiles; i++)
		this->projectiles[i]->update(dt);

	for (int i = 0; i < this->nrOfProjectiles; i++)
	{
		if (!this->projectiles[i]->hasArrived())
			continue;
		bool isMissile = dynamic_cast<Missile*>(this->projectiles[i]) != nullptr;
		sf::Vector2f position = this->projectiles[i]->getPosition();
		this->removeAt(i);
		if (isMissile)
		{
			this->explode(position);
		}
		else
		{
			this->lives--;
			this->nrInSky--;
		}
		i = -1; // The order in the array has changed, start over
	}

	if (this->lives <= 0)
	{
		this->next = State::GAME_OVER;
	}
	else if (this->nrToSpawn == 0 && this->nrInSky == 0)
	{
		this->round++;
		this->nrToSpawn = 5 * this->round;
		this->pause = 3.f;
	}
}

void PlayState::render()
{
	sf::RectangleShape grass(sf::Vector2f(900.f, 50.f));
	grass.setPosition(0.f, float(Meteorite::GROUND_LEVEL));
	grass.setFillColor(sf::Color(60, 150, 60));
	this->window.draw(grass);

	for (int i = 0; i < 3; i++)
	{
		this->window.draw(this->towers[i]);
		if (this->blastTimers[i] > 0.f)
			this->window.draw(this->blasts[i]);
	}
	for (int i = 0; i < this->nrOfProjectiles; i++)
		this->window.draw(*this->projectiles[i]);

	this->drawText("Liv: " + std::to_string(this->lives), 12.f, 8.f, 24);
	this->drawText(L"Po\u00e4ng: " + std::to_wstring(this->score), 12.f, 38.f, 24);
	if (this->pause > 0.f)
		this->drawText(L"Omg\u00e5ng " + std::to_wstring(this->round), 305.f, 270.f, 60, sf::Color(0, 70, 150));
}
