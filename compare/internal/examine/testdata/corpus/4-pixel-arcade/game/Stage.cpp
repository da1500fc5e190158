#include "Stage.h"
#include <cstdio>

Stage::Stage(Assets& assets) : assets(assets)
{
	for (int i = 0; i < 3; i++)
		towers.push_back(Tower(assets, 100.f + i * 300));
}

Stage::~Stage()
{
	for (Projectile* p : projectiles)
		delete p;
}

void Stage::Click(sf::Vector2f pos)
{
	int closest = -1;
	for (int i = 0; i < (int)towers.size(); i++)
	{
		if (towers[i].CanShoot() && (closest == -1 || towers[i].DistanceTo(pos) < towers[closest].DistanceTo(pos)))
			closest = i;
	}
	if (closest == -1)
		return;

	towers[closest].Shoot();
	projectiles.push_back(new Missile(assets, towers[closest].GetPos(), pos));
	assets.Play("shoot");
}

void Stage::Explode(sf::Vector2f pos)
{
	booms.push_back(Boom(assets, pos));
	assets.Play("boom");
	for (Projectile* p : projectiles)
	{
		if (!p->dead && dynamic_cast<Meteorite*>(p) && p->DistanceTo(pos) < BOOM_RADIUS)
		{
			p->dead = true;
			coins += 50;
		}
	}
}

void Stage::Update(float dt)
{
	introTimer -= dt;
	spawnTimer -= dt;
	if (introTimer <= 0 && spawnTimer <= 0 && spawned < RocksInLevel())
	{
		projectiles.push_back(new Meteorite(assets, level));
		spawned++;
		spawnTimer = 0.5f + 1.5f / level;
	}

	for (Tower& t : towers)
		t.Update(dt);
	for (Boom& b : booms)
		b.Update(dt);
	booms.remove_if([](const Boom& b) { return b.IsDone(); });

	for (Projectile* p : projectiles)
	{
		if (p->dead)
			continue;
		p->Update(dt);
		if (!p->HasArrived())
			continue;

		p->dead = true;
		if (dynamic_cast<Missile*>(p))
		{
			Explode(p->GetPos());
		}
		else
		{
			houses--;
			assets.Play("hurt");
		}
	}

	int rocksLeft = RocksInLevel() - spawned;
	for (auto it = projectiles.begin(); it != projectiles.end();)
	{
		if ((*it)->dead)
		{
			delete *it;
			it = projectiles.erase(it);
		}
		else
		{
			if (dynamic_cast<Meteorite*>(*it))
				rocksLeft++;
			++it;
		}
	}

	if (rocksLeft == 0 && !IsLost())
	{
		level++;
		spawned = 0;
		introTimer = 2.5f;
	}
}

void Stage::Draw(sf::RenderWindow& window)
{
	sf::RectangleShape grass(sf::Vector2f(800, 60));
	grass.setPosition(0, GROUND);
	grass.setFillColor(sf::Color(0, 105, 70));
	window.draw(grass);

	// the houses are the lives
	for (int i = 0; i < 3; i++)
	{
		sf::Sprite house = assets.MakeSprite(i < houses ? "house" : "ruin");
		house.setPosition(200.f + i * 50, GROUND + 30);
		window.draw(house);
	}

	for (Tower& t : towers)
		t.Draw(window);
	for (Projectile* p : projectiles)
		p->Draw(window);
	for (Boom& b : booms)
		b.Draw(window);

	sf::Sprite coin = assets.MakeSprite("coin");
	coin.setPosition(520, GROUND + 30);
	window.draw(coin);
	char buffer[32];
	sprintf_s(buffer, "x %06d", coins);
	assets.Write(window, buffer, 545, GROUND + 14, 24);

	if (introTimer > 0)
	{
		assets.Write(window, "LEVEL " + std::to_string(level), 290, 200, 48, sf::Color::Yellow);
		assets.Write(window, "GET READY!", 320, 270, 24);
	}
}
