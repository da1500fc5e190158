#pragma once
#include <deque>
#include <random>
#include "Blast.h"
#include "ProjectilePool.h"
#include "Tower.h"

class World
{
public:
	explicit World(const Assets& assets);

	void Restart();
	void Tick();
	void Render(sf::RenderWindow& window) const;
	void Shoot(sf::Vector2f at);
	void Explode(sf::Vector2f at);
	void Damage() { if (mHealth > 0) mHealth--; }

	int Health() const { return mHealth; }
	int Score() const { return mScore; }
	int Stage() const { return mStage; }
	bool InIntro() const { return mIntro > 0.f; }

private:
	void BeginStage(int stage);

	const Assets& mAssets;
	ProjectilePool mPool;
	std::vector<Tower> mTowers;
	std::deque<Blast> mBlasts;
	std::default_random_engine mRandom;
	int mHealth = 0, mScore = 0, mStage = 0, mQueued = 0;
	float mIntro = 0.f, mNextSpawn = 0.f;
};
