#include "Projectiles.hpp"
#include "MathUtil.hpp"
#include "Scene.hpp"

Projectile::Projectile(Scene& scene, sf::Vector2f from, sf::Vector2f to, float speed)
    : m_scene(scene), m_target(to), m_speed(speed)
{
    setPosition(from);
}

bool Projectile::update(sf::Time elapsed)
{
    if (m_destroyed)
        return false;

    const float step = m_speed * elapsed.asSeconds();
    if (distanceBetween(getPosition(), m_target) <= step)
    {
        setPosition(m_target);
        m_destroyed = true;
        onArrival();
        return false;
    }
    move(normalize(m_target - getPosition()) * step);
    return true;
}

Missile::Missile(Scene& scene, sf::Vector2f from, sf::Vector2f to)
    : Projectile(scene, from, to, 600.f), m_launchPoint(from)
{
}

void Missile::onArrival()
{
    m_scene.detonate(getPosition());
}

void Missile::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
    const sf::Vertex line[] = {
        sf::Vertex(m_launchPoint, sf::Color(60, 120, 255)),
        sf::Vertex(getPosition(), sf::Color::White)
    };
    target.draw(line, 2, sf::Lines, states);
}

Meteorite::Meteorite(Scene& scene, sf::Vector2f from, sf::Vector2f to, float speed)
    : Projectile(scene, from, to, speed), m_shape(10.f)
{
    m_shape.setOrigin(10.f, 10.f);
    m_shape.setFillColor(sf::Color(255, 130, 0));
}

bool Meteorite::onBlast(sf::Vector2f center, float radius)
{
    if (m_destroyed || distanceBetween(center, getPosition()) > radius)
        return false;
    m_destroyed = true;
    return true;
}

void Meteorite::onArrival()
{
    m_scene.groundHit();
}

void Meteorite::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
    states.transform *= getTransform();
    target.draw(m_shape, states);
}
