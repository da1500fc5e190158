#include "World.h"
#include <ctime>

World::World(const Assets& assets) : mAssets(assets), mPool(assets), mRandom((unsigned)std::time(nullptr))
{
	for (int i = 1; i <= 3; i++)
		mTowers.emplace_back(assets.tower, cfg::Width * i / 4.f);
}

void World::Restart()
{
	for (Projectile* p : mPool.All())
		p->Release();
	for (Tower& t : mTowers)
		t.Reset();
	mBlasts.clear();
	mHealth = cfg::MaxHealth;
	mScore = 0;
	BeginStage(1);
}

void World::BeginStage(int stage)
{
	mStage = stage;
	mQueued = 3 + 3 * stage;
	mIntro = 2.5f;
	mNextSpawn = 0.f;
}

void World::Tick()
{
	if (InIntro())
	{
		mIntro -= cfg::Step;
	}
	else if (mQueued > 0)
	{
		mNextSpawn -= cfg::Step;
		if (mNextSpawn <= 0.f)
		{
			std::uniform_real_distribution<float> x(60.f, cfg::Width - 60.f);
			mPool.Acquire(true)->Launch({ x(mRandom), -20.f }, { x(mRandom), cfg::Ground });
			mQueued--;
			mNextSpawn = 0.5f + 1.4f / mStage;
		}
	}

	for (Tower& t : mTowers)
		t.Tick();
	for (Blast& b : mBlasts)
		b.Tick();
	while (!mBlasts.empty() && mBlasts.front().Done())
		mBlasts.pop_front();

	bool skyClear = true;
	for (Projectile* p : mPool.All())
	{
		if (!p->InUse())
			continue;
		p->Tick();
		if (p->Arrived())
		{
			p->Release();
			p->Impact(*this);
		}
		else if (p->IsHostile())
		{
			skyClear = false;
		}
	}

	if (mHealth > 0 && mQueued == 0 && skyClear)
		BeginStage(mStage + 1);
}

void World::Shoot(sf::Vector2f at)
{
	Tower* chosen = nullptr;
	float shortest = 1e9f;
	for (Tower& t : mTowers)
	{
		if (t.Loaded() && t.DistanceTo(at) < shortest)
		{
			shortest = t.DistanceTo(at);
			chosen = &t;
		}
	}

	if (chosen)
	{
		chosen->Fire();
		mPool.Acquire(false)->Launch(chosen->Pos(), at);
	}
}

void World::Explode(sf::Vector2f at)
{
	mBlasts.emplace_back(mAssets.blast, at);
	for (Projectile* p : mPool.All())
	{
		if (p->InUse() && p->IsHostile() && p->DistanceTo(at) <= cfg::BlastRadius)
		{
			p->Release();
			mScore += 25;
		}
	}
}

void World::Render(sf::RenderWindow& window) const
{
	sf::RectangleShape sand({ (float)cfg::Width, cfg::Height - cfg::Ground });
	sand.setPosition(0.f, cfg::Ground);
	sand.setFillColor(sf::Color(150, 120, 70));
	window.draw(sand);

	for (const Tower& t : mTowers)
		t.Render(window);
	for (const Blast& b : mBlasts)
		b.Render(window);
	for (const Projectile* p : mPool.All())
		if (p->InUse())
			p->Render(window);
}
