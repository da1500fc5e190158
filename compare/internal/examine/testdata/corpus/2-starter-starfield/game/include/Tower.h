#pragma once
#include "MathUtils.h"
#include "Scene.h"

class Tower : public SceneObject
{
public:
	explicit Tower(float x) : m_body(sf::Vector2f(36.f, 30.f))
	{
		setPosition(x, GROUND_LEVEL - 30.f);
		m_body.setOrigin(18.f, 0.f);
	}

	bool isReady() const { return m_cooldown <= sf::Time::Zero; }
	void startCooldown() { m_cooldown = sf::seconds(1.f); }

	bool update(sf::Time elapsed) override
	{
		if (!isReady())
			m_cooldown -= elapsed;
		m_body.setFillColor(isReady() ? sf::Color(80, 140, 255) : sf::Color(70, 70, 90));
		return true;
	}

private:
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override
	{
		states.transform *= getTransform();
		target.draw(m_body, states);
	}
	sf::RectangleShape m_body;
	sf::Time m_cooldown;
};
