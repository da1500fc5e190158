#pragma once

#include "Projectile.hpp"

/**
 * Falls from a random point in the sky to a random point on the ground.
 */
class Meteorite : public Projectile
{
public:
    explicit Meteorite(float speed)
        : Projectile(Vec2(RandomRange(0.0f, kScreenWidth), -20.0f),
                     Vec2(RandomRange(30.0f, kScreenWidth - 30.0f), kGroundLine), speed)
    {
        float radius = RandomRange(10.0f, 18.0f);
        _circle.setRadius(radius);
        _circle.setOrigin(radius, radius);
        _circle.setFillColor(sf::Color::Magenta);
        _circle.setPosition(GetPosition());
    }

    void Update(const sf::Time& delta) override
    {
        MoveTowardsEnd(delta);
        _circle.setPosition(GetPosition());
    }

    const sf::Drawable* GetGraphic() const override { return &_circle; }
    std::string GetTag() const override { return "meteorite"; }

private:
    sf::CircleShape _circle;
};
