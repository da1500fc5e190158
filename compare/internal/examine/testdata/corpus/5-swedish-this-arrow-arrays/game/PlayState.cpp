#include "PlayState.h"
#include "Meteorite.h"
#include <cstdlib>

const float GROUND_LEVEL = 660.f;
const float EXPLOSION_RADIUS = 55.f;
const float MESSAGE_TIME = 2.f;

PlayState::PlayState(int& score)
	:nrOfProjectiles(0), capacity(4), score(score), lives(3), round(1), nrOfSpawned(0),
	spawnTimer(0.f), messageTimer(0.f), explosionTimer(0.f)
{
	this->score = 0;
	this->projectiles = new Projectile * [this->capacity] { nullptr };
	for (int i = 0; i < NR_OF_TOWERS; i++)
	{
		this->towers[i] = Tower(150.f + 300.f * i, GROUND_LEVEL - 60.f);
	}
	this->ground.setSize(sf::Vector2f(900.f, 40.f));
	this->ground.setPosition(0.f, GROUND_LEVEL);
	this->ground.setFillColor(sf::Color(110, 80, 40));
	this->explosion.setRadius(EXPLOSION_RADIUS);
	this->explosion.setOrigin(EXPLOSION_RADIUS, EXPLOSION_RADIUS);
	this->explosion.setFillColor(sf::Color(255, 255, 255, 120));
}

PlayState::~PlayState()
{
	for (int i = 0; i < this->nrOfProjectiles; i++)
	{
		delete this->projectiles[i];
	}
	delete[] this->projectiles;
}

void PlayState::add(Projectile* projectile)
{
	if (this->nrOfProjectiles == this->capacity)
	{
		this->capacity += 4;
		Projectile** temp = new Projectile * [this->capacity] { nullptr };
		for (int i = 0; i < this->nrOfProjectiles; i++)
		{
			temp[i] = this->projectiles[i];
		}
		delete[] this->projectiles;
		this->projectiles = temp;
	}
	this->projectiles[this->nrOfProjectiles++] = projectile;
}

void PlayState::explode(sf::Vector2f center)
{
	this->explosion.setPosition(center);
	this->explosionTimer = 0.2f;
	for (int i = 0; i < this->nrOfProjectiles; i++)
	{
		Meteorite* meteorite = dynamic_cast<Meteorite*>(this->projectiles[i]);
		if (meteorite != nullptr && !meteorite->isDestroyed() && meteorite->distanceTo(center) <= EXPLOSION_RADIUS)
		{
			meteorite->destroy();
			this->score += 10;
		}
	}
}

int PlayState::countMeteorites() const
{
	int count = 0;
	for (int i = 0; i < this->nrOfProjectiles; i++)
	{
		if (dynamic_cast<Meteorite*>(this->projectiles[i]) != nullptr)
			count++;
	}
	return count;
}

State PlayState::handleEvent(const sf::Event& event)
{
	if (event.type == sf::Event::MouseButtonReleased && event.mouseButton.button == sf::Mouse::Left)
	{
		sf::Vector2f mouse((float)event.mouseButton.x, (float)event.mouseButton.y);
		int index = -1;
		for (int i = 0; i < NR_OF_TOWERS; i++)
		{
			if (this->towers[i].canShoot() &&
				(index == -1 || this->towers[i].distanceTo(mouse) < this->towers[index].distanceTo(mouse)))
			{
				index = i;
			}
		}
		if (index != -1)
			this->add(this->towers[index].shoot(mouse));
	}
	return State::NO_CHANGE;
}

State PlayState::update(float dt)
{
	this->messageTimer += dt;
	this->spawnTimer += dt;
	this->explosionTimer -= dt;
	for (int i = 0; i < NR_OF_TOWERS; i++)
	{
		this->towers[i].update(dt);
	}

	if (this->messageTimer >= MESSAGE_TIME && this->spawnTimer >= 1.6f && this->nrOfSpawned < this->round * 5)
	{
		sf::Vector2f start((float)(rand() % 860 + 20), -10.f);
		sf::Vector2f end((float)(rand() % 860 + 20), GROUND_LEVEL);
		this->add(new Meteorite(start, end, 70.f + 10.f * this->round));
		this->nrOfSpawned++;
		this->spawnTimer = 0.f;
	}

	for (int i = 0; i < this->nrOfProjectiles; i++)
	{
		Projectile* current = this->projectiles[i];
		current->update(dt);
		if (current->hasArrived() && !current->isDestroyed())
		{
			current->destroy();
			if (dynamic_cast<Missile*>(current) != nullptr)
				this->explode(current->getPosition());
			else
				this->lives--;
		}
	}

	// the last one takes the place of the one that is removed
	for (int i = this->nrOfProjectiles - 1; i >= 0; i--)
	{
		if (this->projectiles[i]->isDestroyed())
		{
			this->projectiles[i] = this->projectiles[--this->nrOfProjectiles];
			this->projectiles[this->nrOfProjectiles] = nullptr;
		}
	}

	if (this->lives <= 0)
		return State::GAME_OVER;

	if (this->nrOfSpawned == this->round * 5 && this->countMeteorites() == 0)
	{
		this->round++;
		this->nrOfSpawned = 0;
		this->spawnTimer = 0.f;
	}
	return State::NO_CHANGE;
}

void PlayState::render(sf::RenderWindow& window)
{
	window.draw(this->ground);
	for (int i = 0; i < NR_OF_TOWERS; i++)
	{
		window.draw(this->towers[i]);
	}
	for (int i = 0; i < this->nrOfProjectiles; i++)
	{
		window.draw(*this->projectiles[i]);
	}
	if (this->explosionTimer > 0.f)
		window.draw(this->explosion);

	this->drawText(window, "Liv: " + std::to_string(this->lives), 10.f, 5.f, 24);
	this->drawText(window, L"Po\u00E4ng: " + std::to_wstring(this->score), 10.f, 35.f, 24);
	if (this->messageTimer < MESSAGE_TIME)
		this->drawText(window, "Runda " + std::to_string(this->round), 340.f, 260.f, 60);
}
