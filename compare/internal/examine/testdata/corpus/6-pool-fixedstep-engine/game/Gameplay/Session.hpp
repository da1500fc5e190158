#pragma once
#include "..\Engine\Pool.hpp"
#include "Actors.hpp"
#include <deque>

// One game, from the first level until the last life
class Session
{
public:
	Session();

	void Step(InputState& input);
	void Render(sf::RenderTarget& rt) const;
	void Blast(Vec2 centre);
	void Damage();

	i32 Lives() const { return mLives; }
	i32 Level() const { return mLevel; }
	i32 LevelSize() const { return mLevel * 5; }
	bool InIntro() const { return mIntro > 0; }

private:
	struct Fireball { Vec2 centre; i32 age; };

	void BeginLevel();
	bool TryFire(Vec2 aim);
	void SpawnMeteorite();
	bool LevelCleared() const;

	Pool<Projectile> mPool;
	Tower mTowers[3] = { 160.0f, 512.0f, 864.0f };
	std::deque<Fireball> mFireballs;
	std::vector<Vec2> mStars;
	Rng mRng;
	const Meteorite* mNewest = nullptr;
	i32 mLives = 3;
	i32 mLevel = 0;
	i32 mSpawned = 0;
	i32 mSpawnDelay = 0;
	i32 mIntro = 0;
	i32 mHurt = 0;
};
