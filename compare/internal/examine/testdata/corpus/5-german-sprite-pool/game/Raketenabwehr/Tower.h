#ifndef TOWER_H
#define TOWER_H

#include "Resources.h"

class Tower
{
public:
    void Init(const Resources& res, float x)
    {
        m_sprite.setTexture(res.tower, true);
        m_sprite.setOrigin(8.f, 0.f);
        m_sprite.setScale(4.f, 4.f);
        m_sprite.setPosition(x, FLOOR_Y - 64.f);
        m_heat = sf::Time::Zero;
    }

    void Cool(sf::Time time)
    {
        if (IsHot())
            m_heat -= time;
        m_sprite.setColor(IsHot() ? sf::Color(255, 110, 110) : sf::Color::White);
    }

    void Heat() { m_heat = sf::milliseconds(1200); }
    bool IsHot() const { return m_heat > sf::Time::Zero; }
    sf::Vector2f GetMuzzle() const { return m_sprite.getPosition(); }
    void Render(sf::RenderWindow& window) const { window.draw(m_sprite); }

private:
    sf::Sprite m_sprite;
    sf::Time m_heat;
};

#endif
