#include "World.h"
#include <algorithm>
#include <chrono>

World::World()
	: mRandom(static_cast<unsigned>(std::chrono::system_clock::now().time_since_epoch().count()))
{
}

void World::reset()
{
	for (auto& projectile : mPool)
		projectile->release();
	mBlasts.clear();
	mTowers = { Tower(150.f), Tower(450.f), Tower(750.f) };
	mLives = Settings::StartLives;
	mScore = 0;
	beginRound(1);
}

void World::beginRound(int number)
{
	mRound = number;
	mRoundTime = 0.f;
	mSchedule.clear();
	for (int i = 0; i < number * 5; ++i)
		mSchedule.push_back(2.f + i * 1.7f);
}

void World::shootAt(sf::Vector2f point)
{
	// Ask the towers in order of distance until one of them says yes
	int order[] = { 0, 1, 2 };
	std::sort(order, order + 3, [&](int a, int b)
		{ return getDistance(mTowers[a].muzzle(), point) < getDistance(mTowers[b].muzzle(), point); });

	for (int index : order)
	{
		if (mTowers[index].requestShot())
		{
			acquire<Missile>().launch(mTowers[index].muzzle(), point, 560.f);
			return;
		}
	}
}

void World::explode(sf::Vector2f point)
{
	mBlasts.push_back({ point, 0.25f });
	for (auto& projectile : mPool)
	{
		if (projectile->inUse() && projectile->canBeShot() && getDistance(projectile->position(), point) <= Settings::BlastRadius)
		{
			projectile->release();
			++mScore;
		}
	}
}

void World::takeDamage()
{
	if (mLives > 0)
		--mLives;
}

void World::update(float deltaTime)
{
	mRoundTime += deltaTime;
	if (!mSchedule.empty() && mRoundTime >= mSchedule.front())
	{
		mSchedule.pop_front();
		std::uniform_real_distribution<float> anyX(20.f, Settings::Width - 20.f);
		acquire<Meteorite>().launch({ anyX(mRandom), -13.f }, { anyX(mRandom), Settings::Ground }, 70.f + 5.f * mRound);
	}

	for (Tower& tower : mTowers)
		tower.update(deltaTime);
	for (Blast& blast : mBlasts)
		blast.timeLeft -= deltaTime;
	while (!mBlasts.empty() && mBlasts.front().timeLeft <= 0.f)
		mBlasts.pop_front();

	for (auto& projectile : mPool)
	{
		if (projectile->inUse())
			projectile->update(deltaTime, *this);
	}

	bool meteoritesLeft = !mSchedule.empty();
	for (auto& projectile : mPool)
	{
		if (projectile->inUse() && projectile->canBeShot())
			meteoritesLeft = true;
	}
	if (!meteoritesLeft && mLives > 0)
		beginRound(mRound + 1);
}

void World::render(sf::RenderTarget& target) const
{
	for (const Tower& tower : mTowers)
		tower.render(target);

	sf::RectangleShape snow({ Settings::Width, Settings::Height - Settings::Ground });
	snow.setPosition(0.f, Settings::Ground);
	snow.setFillColor(sf::Color(190, 205, 220));
	target.draw(snow);

	for (auto& projectile : mPool)
	{
		if (projectile->inUse())
			projectile->render(target);
	}

	sf::CircleShape glow(Settings::BlastRadius);
	glow.setOrigin(Settings::BlastRadius, Settings::BlastRadius);
	glow.setFillColor(sf::Color(255, 255, 200, 110));
	for (const Blast& blast : mBlasts)
	{
		glow.setPosition(blast.center);
		target.draw(glow);
	}
}
