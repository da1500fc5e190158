#pragma once

#include "Projectile.hpp"

/**
 * The player's shot. Looks like the line in the arcade game.
 */
class Missile : public Projectile
{
public:
    Missile(const Vec2& start, const Vec2& end)
        : Projectile(start, end, 650.0f), _line(sf::LineStrip, 2)
    {
        _line[0] = sf::Vertex(start, sf::Color::Green);
        _line[1] = sf::Vertex(start, sf::Color::Green);
    }

    void Update(const sf::Time& delta) override
    {
        MoveTowardsEnd(delta);
        _line[1].position = GetPosition();
    }

    const sf::Drawable* GetGraphic() const override { return &_line; }
    std::string GetTag() const override { return "missile"; }

private:
    sf::VertexArray _line;
};
