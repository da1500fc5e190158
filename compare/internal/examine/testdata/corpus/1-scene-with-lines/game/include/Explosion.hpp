#pragma once
#include "SceneObject.hpp"

/// Only a visual effect, the damage is dealt by Scene::detonate.
class Explosion : public SceneObject
{
public:
    Explosion(sf::Vector2f center, float maxRadius) : m_maxRadius(maxRadius)
    {
        setPosition(center);
        m_ring.setFillColor(sf::Color::Transparent);
        m_ring.setOutlineColor(sf::Color::Yellow);
        m_ring.setOutlineThickness(2.f);
    }

    bool update(sf::Time elapsed) override
    {
        const float radius = m_ring.getRadius() + 180.f * elapsed.asSeconds();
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
