#include "PlayState.h"
#include "Screens.h"

PlayState::PlayState(Application& app) : State(app)
{
	nextRound();
}

void PlayState::nextRound()
{
	m_toSpawn = 5 * ++m_round;
	m_bannerTime = 2.f;
	m_spawnTime = 0.f;
}

void PlayState::handleEvent(const sf::Event& event)
{
	if (event.type != sf::Event::MouseButtonPressed || event.mouseButton.button != sf::Mouse::Left)
		return;

	const sf::Vector2f aim = m_app.toWorld(event.mouseButton.x, event.mouseButton.y);
	Tower* best = nullptr;
	for (Tower& tower : m_towers)
	{
		if (tower.isReady() && (!best || distanceBetween(tower.getMuzzle(), aim) < distanceBetween(best->getMuzzle(), aim)))
			best = &tower;
	}
	if (best)
	{
		best->startCooldown();
		m_projectiles.push_back(std::make_unique<Missile>(best->getMuzzle(), aim));
	}
}

void PlayState::spawn(float dt)
{
	m_spawnTime -= dt;
	if (m_toSpawn == 0 || m_spawnTime > 0.f)
		return;

	std::uniform_real_distribution<float> x(40.f, cfg::Width - 40.f);
	const sf::Vector2f from(x(m_rng), 0.f);
	const sf::Vector2f to(x(m_rng), cfg::GroundY);
	m_projectiles.push_back(std::make_unique<Meteorite>(from, to, 80.f + 8.f * m_round));
	m_spawnTime = std::max(0.6f, 1.9f - 0.15f * m_round);
	--m_toSpawn;
}

void PlayState::detonate(sf::Vector2f center)
{
	m_flashes.push_back({ center, 0.4f });
	for (auto& p : m_projectiles)
	{
		if (p->isAlive() && p->isHostile() && distanceBetween(p->getPosition(), center) <= cfg::BlastRadius)
		{
			p->destroy();
			m_score += 25 * m_round;
		}
	}
}

void PlayState::update(float dt)
{
	if (m_bannerTime > 0.f)
		m_bannerTime -= dt;
	else
		spawn(dt);

	for (Tower& tower : m_towers)
		tower.update(dt);
	for (Flash& flash : m_flashes)
		flash.timeLeft -= dt;
	for (auto& p : m_projectiles)
	{
		if (p->isAlive())
			p->update(dt, *this);
	}
	std::erase_if(m_projectiles, [](const auto& p) { return !p->isAlive(); });
	std::erase_if(m_flashes, [](const Flash& f) { return f.timeLeft <= 0.f; });

	const bool skyClear = std::none_of(m_projectiles.begin(), m_projectiles.end(), [](const auto& p) { return p->isHostile(); });
	if (m_lives <= 0)
		m_app.changeState(std::make_unique<GameOverState>(m_app, m_score));
	else if (m_toSpawn == 0 && skyClear)
		nextRound();
}

void PlayState::render(sf::RenderTarget& target)
{
	sf::RectangleShape ground({ cfg::Width, cfg::Height - cfg::GroundY });
	ground.setPosition(0.f, cfg::GroundY);
	ground.setFillColor(sf::Color(35, 70, 45));
	target.draw(ground);

	for (const Tower& tower : m_towers)
		target.draw(tower);
	for (const auto& p : m_projectiles)
		target.draw(*p);

	sf::CircleShape blast(cfg::BlastRadius);
	blast.setOrigin(cfg::BlastRadius, cfg::BlastRadius);
	for (const Flash& flash : m_flashes)
	{
		blast.setPosition(flash.center);
		blast.setFillColor(sf::Color(255, 240, 180, static_cast<sf::Uint8>(flash.timeLeft * 500.f)));
		target.draw(blast);
	}

	sf::ConvexShape heart(6);
	const sf::Vector2f outline[] = { { 0, -6 }, { 9, -14 }, { 17, -4 }, { 0, 15 }, { -17, -4 }, { -9, -14 } };
	for (int i = 0; i < 6; ++i)
		heart.setPoint(i, outline[i]);
	heart.setFillColor(sf::Color(240, 50, 80));
	for (int i = 0; i < m_lives; ++i)
	{
		heart.setPosition(40.f + 44.f * i, 690.f);
		target.draw(heart);
	}

	m_app.print(std::to_string(m_score) + " pts", 1160.f, 672.f, 28);
	if (m_bannerTime > 0.f)
		m_app.print("ROUND " + std::to_string(m_round), 640.f, 260.f, 80, sf::Color::Yellow);
}
