#define _USE_MATH_DEFINES
#include <math.h>
#include "Projectile.h"

float Distance(const sf::Vector2f& a, const sf::Vector2f& b)
{
    return hypotf(a.x - b.x, a.y - b.y);
}

Projectile::Projectile(const sf::Texture& texture)
    : m_sprite(texture), m_fTimeLeft(0.f), m_bActive(false)
{
    m_sprite.setOrigin(texture.getSize().x / 2.f, texture.getSize().y / 2.f);
    m_sprite.setScale(2.f, 2.f);
}

void Projectile::Launch(sf::Vector2f start, sf::Vector2f goal, float speed)
{
    float angle = atan2f(goal.y - start.y, goal.x - start.x);
    m_vVelocity = sf::Vector2f(cosf(angle), sinf(angle)) * speed;
    m_vGoal = goal;
    m_fTimeLeft = Distance(start, goal) / speed;
    m_sprite.setPosition(start);
    m_sprite.setRotation(angle * 180.f / (float)M_PI);
    m_bActive = true;
}

bool Projectile::Advance(float seconds)
{
    m_fTimeLeft -= seconds;
    if (m_fTimeLeft <= 0.f)
    {
        m_sprite.setPosition(m_vGoal);
        m_bActive = false;
        return true;
    }
    m_sprite.move(m_vVelocity * seconds);
    return false;
}

void Projectile::Render(sf::RenderWindow& window) const
{
    if (m_bActive)
        window.draw(m_sprite);
}

bool Meteorite::Advance(float seconds)
{
    m_sprite.rotate(120.f * seconds);
    return Projectile::Advance(seconds);
}
