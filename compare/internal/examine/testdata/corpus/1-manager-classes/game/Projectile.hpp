#pragma once

#include "Common.hpp"

/**
 * Abstract base class for everything that flies.
 */
class Projectile
{
public:
    Projectile(const Vec2& start, const Vec2& end, float speed)
        : _position(start), _end(end), _speed(speed) {}

    virtual void Update(const sf::Time& delta) = 0;
    virtual const sf::Drawable* GetGraphic() const = 0;
    virtual std::string GetTag() const = 0;

    Vec2 GetPosition() const { return _position; }
    bool ReachedEnd() const { return _reachedEnd; }
    bool IsDestroyed() const { return _destroyed; }
    void Destroy() { _destroyed = true; }

protected:
    void MoveTowardsEnd(const sf::Time& delta)
    {
        Vec2 difference = _end - _position;
        float travel = _speed * delta.asSeconds();

        if (Magnitude(difference) <= travel)
        {
            _position = _end;
            _reachedEnd = true;
            return;
        }
        _position += difference * (travel / Magnitude(difference));
    }

private:
    Vec2 _position;
    Vec2 _end;
    float _speed;
    bool _reachedEnd = false;
    bool _destroyed = false;
};
