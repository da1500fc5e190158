#pragma once
#include "Actors.h"
#include <list>
#include <vector>

// One play-through, from level 1 until the houses are gone
class Stage
{
private:
	Assets& assets;
	std::vector<Tower> towers;
	std::list<Projectile*> projectiles;
	std::list<Boom> booms;
	int houses = 3;
	int coins = 0;
	int level = 1;
	int spawned = 0;
	float introTimer = 2.5f;
	float spawnTimer = 0;

	int RocksInLevel() const { return level * 5; }
	void Explode(sf::Vector2f pos);

public:
	Stage(Assets& assets);
	Stage(const Stage&) = delete;
	Stage& operator=(const Stage&) = delete;
	~Stage();
	void Click(sf::Vector2f pos);
	void Update(float dt);
	void Draw(sf::RenderWindow& window);
	bool IsLost() const { return houses <= 0; }
	int GetCoins() const { return coins; }
};
