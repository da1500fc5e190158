#include "../include/Bodies.hpp"
#include "../include/Scene.hpp"

Missile::Missile(Scene& scene, sf::Vector2f position, sf::Vector2f destination)
    : Projectile(scene, position), _destination(destination)
{
    if (destination != position)
    {
        _velocity = (destination - position).normalized() * Speed;
        setRotation(_velocity.angle());
    }
}

bool Missile::Step()
{
    if ((_destination - getPosition()).length() <= Speed * Units::DeltaT)
    {
        _scene.Detonate(_destination);
        return false;
    }
    move(_velocity * Units::DeltaT);
    return true;
}

void Missile::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
    sf::ConvexShape dart(3);
    dart.setPoint(0, { 1.6f, 0.0f });
    dart.setPoint(1, { -1.6f, 0.7f });
    dart.setPoint(2, { -1.6f, -0.7f });
    dart.setFillColor(sf::Color(170, 255, 255));
    DrawLocal(target, states, dart);
}

Meteorite::Meteorite(Scene& scene, float startX, float impactX, float speed)
    : Projectile(scene, { startX, Units::SkyHeight })
{
    _velocity = (sf::Vector2f(impactX, 0.0f) - getPosition()).normalized() * speed;
}

bool Meteorite::Step()
{
    if (_shattered)
        return false;

    move(_velocity * Units::DeltaT);
    if (getPosition().y > 0.0f)
        return true;

    _scene.GroundImpact();
    return false;
}

bool Meteorite::ReceiveShock(sf::Vector2f centre)
{
    if (_shattered || (centre - getPosition()).length() > Units::LethalRadius)
        return false;
    _shattered = true;
    return true;
}

void Meteorite::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
    sf::CircleShape rock(2.0f, 7);
    rock.setOrigin({ 2.0f, 2.0f });
    rock.setFillColor(sf::Color(235, 130, 60));
    DrawLocal(target, states, rock);
}

bool ShockWave::Step()
{
    _radius += 40.0f * Units::DeltaT;
    return _radius < Units::LethalRadius;
}

void ShockWave::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
    sf::CircleShape ring(_radius);
    ring.setOrigin({ _radius, _radius });
    ring.setFillColor(sf::Color::Transparent);
    ring.setOutlineThickness(0.4f);
    DrawLocal(target, states, ring);
}

bool Tower::Step()
{
    if (_cooldown > 0.0f)
        _cooldown -= Units::DeltaT;
    return true;
}

bool Tower::TryFire()
{
    if (_cooldown > 0.0f)
        return false;
    _cooldown = 1.0f;
    return true;
}

void Tower::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
    sf::RectangleShape silo({ 5.0f, 7.0f });
    silo.setOrigin({ 2.5f, 7.0f });
    silo.setFillColor(_cooldown > 0.0f ? sf::Color(90, 100, 90) : sf::Color(120, 220, 120));
    DrawLocal(target, states, silo);
}
