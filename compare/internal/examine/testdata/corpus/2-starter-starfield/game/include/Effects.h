#pragma once
#include "MathUtils.h"
#include "Scene.h"

class Line : public sf::Drawable
{
public:
	Line(sf::Vector2f start, sf::Color color)
	{
		m_points[0] = sf::Vertex(start, sf::Color(color.r, color.g, color.b, 30));
		m_points[1] = sf::Vertex(start, color);
	}
	void setEnd(sf::Vector2f end) { m_points[1].position = end; }

private:
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override { target.draw(m_points, 2, sf::Lines, states); }
	sf::Vertex m_points[2];
};

class Explosion : public SceneObject
{
public:
	Explosion(sf::Vector2f position, float radius, sf::Color color) : m_maxRadius(radius)
	{
		setPosition(position);
		m_ring.setFillColor(sf::Color::Transparent);
		m_ring.setOutlineColor(color);
		m_ring.setOutlineThickness(3.f);
	}

	bool update(sf::Time elapsed) override
	{
		float radius = m_ring.getRadius() + 160.f * elapsed.asSeconds();
		m_ring.setRadius(radius);
		m_ring.setOrigin(radius, radius);
		return radius < m_maxRadius;
	}

private:
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override
	{
		states.transform *= getTransform();
		target.draw(m_ring, states);
	}
	sf::CircleShape m_ring;
	float m_maxRadius;
};

class Starfield : public SceneObject
{
public:
	Starfield()
	{
		for (int i = 0; i < 140; i++)
			m_stars.append(sf::Vertex(sf::Vector2f(randomBetween(0.f, WORLD_WIDTH), randomBetween(0.f, GROUND_LEVEL))));
	}

	bool update(sf::Time elapsed) override
	{
		m_time += elapsed.asSeconds();
		for (std::size_t i = 0; i < m_stars.getVertexCount(); i++)
			m_stars[i].color.a = static_cast<sf::Uint8>(160.f + 90.f * std::sin(m_time * 2.f + i));
		return true;
	}

private:
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override { target.draw(m_stars, states); }
	sf::VertexArray m_stars{ sf::Points };
	float m_time = 0.f;
};
