#pragma once
#include "SceneObject.hpp"

class Tower : public SceneObject
{
public:
    explicit Tower(sf::Vector2f tip) : m_shape(3)
    {
        setPosition(tip);
        m_shape.setPoint(0, { 0.f, 0.f });
        m_shape.setPoint(1, { 26.f, 45.f });
        m_shape.setPoint(2, { -26.f, 45.f });
    }

    bool isReady() const { return m_cooldown <= sf::Time::Zero; }
    void startCooldown() { m_cooldown = sf::seconds(1.f); }

    bool update(sf::Time elapsed) override
    {
        if (!isReady())
            m_cooldown -= elapsed;
        m_shape.setFillColor(isReady() ? sf::Color::Green : sf::Color(90, 90, 90));
        return true;
    }

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override
    {
        states.transform *= getTransform();
        target.draw(m_shape, states);
    }

    sf::ConvexShape m_shape;
    sf::Time m_cooldown;
};
