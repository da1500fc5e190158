#pragma once

#include "Common.hpp"

class Tower
{
public:
    Tower() : _body(Vec2(60.0f, 40.0f))
    {
        _body.setPosition(kScreenWidth / 2.0f - 30.0f, kGroundLine - 40.0f);
        _body.setFillColor(sf::Color(200, 200, 210));
    }

    /**
     * Returns true and starts the cooldown if the tower is allowed to fire.
     */
    bool TryFire()
    {
        if (_cooldownClock.getElapsedTime().asMilliseconds() < _cooldownSeconds)
        {
            return false;
        }
        _cooldownClock.restart();
        return true;
    }

    Vec2 GetMuzzle() const { return _body.getPosition() + Vec2(30.0f, 0.0f); }
    const sf::Drawable* GetGraphic() const { return &_body; }

private:
    sf::RectangleShape _body;
    sf::Clock _cooldownClock;
    float _cooldownSeconds = 1.0f;
};
