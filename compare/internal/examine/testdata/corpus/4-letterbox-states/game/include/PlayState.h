#pragma once
#include "Application.h"
#include "Projectile.h"
#include "Tower.h"
#include <array>
#include <random>

class PlayState : public State
{
public:
	explicit PlayState(Application& app);
	void handleEvent(const sf::Event& event) override;
	void update(float dt) override;
	void render(sf::RenderTarget& target) override;

	void detonate(sf::Vector2f center);
	void loseLife() { --m_lives; }

private:
	struct Flash
	{
		sf::Vector2f center;
		float timeLeft;
	};

	void nextRound();
	void spawn(float dt);

	std::array<Tower, 3> m_towers{ Tower(200.f), Tower(640.f), Tower(1080.f) };
	std::vector<std::unique_ptr<Projectile>> m_projectiles;
	std::vector<Flash> m_flashes;
	std::mt19937 m_rng{ std::random_device{}() };
	int m_lives = cfg::StartLives;
	int m_score = 0, m_round = 0, m_toSpawn = 0;
	float m_bannerTime = 0.f, m_spawnTime = 0.f;
};
