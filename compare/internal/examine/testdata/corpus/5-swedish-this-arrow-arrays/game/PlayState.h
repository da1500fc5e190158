#pragma once
#include "GameState.h"
#include "Tower.h"

class PlayState : public GameState
{
private:
	static const int NR_OF_TOWERS = 3;
	Tower towers[NR_OF_TOWERS];
	Projectile** projectiles;
	int nrOfProjectiles;
	int capacity;

	int& score;
	int lives;
	int round;
	int nrOfSpawned;
	float spawnTimer;
	float messageTimer;

	sf::RectangleShape ground;
	sf::CircleShape explosion;
	float explosionTimer;

	void add(Projectile* projectile);
	void explode(sf::Vector2f center);
	int countMeteorites() const;
public:
	PlayState(int& score);
	PlayState(const PlayState& other) = delete;
	virtual ~PlayState();
	State handleEvent(const sf::Event& event) override;
	State update(float dt) override;
	void render(sf::RenderWindow& window) override;
};
