#pragma once
#include <deque>
#include <memory>
#include <random>
#include <vector>
#include "Projectile.h"
#include "Tower.h"

class World
{
public:
	World();
	void reset();
	void update(float deltaTime);
	void render(sf::RenderTarget& target) const;
	void shootAt(sf::Vector2f point);
	void explode(sf::Vector2f point);
	void takeDamage();

	int lives() const { return mLives; }
	int score() const { return mScore; }
	int round() const { return mRound; }
	bool announcing() const { return mRoundTime < 2.f; }

private:
	struct Blast { sf::Vector2f center; float timeLeft; };

	template <class T>
	Projectile& acquire()
	{
		for (auto& projectile : mPool)
		{
			if (!projectile->inUse() && dynamic_cast<T*>(projectile.get()))
				return *projectile;
		}
		mPool.push_back(std::make_shared<T>());
		return *mPool.back();
	}

	void beginRound(int number);

	std::vector<std::shared_ptr<Projectile>> mPool;
	std::vector<Tower> mTowers;
	std::deque<float> mSchedule; // when each meteorite of the round appears
	std::deque<Blast> mBlasts;
	std::mt19937 mRandom;
	int mLives = 0, mScore = 0, mRound = 0;
	float mRoundTime = 0.f;
};
