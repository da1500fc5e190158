#pragma once
#include "Config.h"
#include <algorithm>

class Tower : public sf::Drawable
{
public:
	explicit Tower(float x) : m_muzzle(x, cfg::GroundY - 50.f) {}

	void update(float dt) { m_cooldown = std::max(0.f, m_cooldown - dt); }
	bool isReady() const { return m_cooldown <= 0.f; }
	void startCooldown() { m_cooldown = cfg::Cooldown; }
	sf::Vector2f getMuzzle() const { return m_muzzle; }

private:
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override
	{
		sf::ConvexShape body(4);
		body.setPoint(0, { -10.f, 0.f });
		body.setPoint(1, { 10.f, 0.f });
		body.setPoint(2, { 30.f, 50.f });
		body.setPoint(3, { -30.f, 50.f });
		body.setPosition(m_muzzle);
		body.setFillColor(isReady() ? sf::Color(90, 170, 255) : sf::Color(70, 80, 110));
		target.draw(body, states);
	}

	sf::Vector2f m_muzzle;
	float m_cooldown = 0.f;
};
