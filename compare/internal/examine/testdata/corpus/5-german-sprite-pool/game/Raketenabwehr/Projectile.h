#ifndef PROJECTILE_H
#define PROJECTILE_H

#include "Resources.h"

enum ProjectileKind { KIND_MISSILE, KIND_METEORITE };

float Distance(const sf::Vector2f& a, const sf::Vector2f& b);

/*
 * Base class of everything that flies. The objects are never deleted during
 * the game, they are only switched off and launched again later.
 */
class Projectile
{
public:
    explicit Projectile(const sf::Texture& texture);
    virtual ~Projectile() {}

    virtual ProjectileKind GetKind() const = 0;
    // true in the frame in which it arrives
    virtual bool Advance(float seconds);

    void Launch(sf::Vector2f start, sf::Vector2f goal, float speed);
    void Render(sf::RenderWindow& window) const;
    void Deactivate() { m_bActive = false; }
    bool IsActive() const { return m_bActive; }
    sf::Vector2f GetPos() const { return m_sprite.getPosition(); }

protected:
    sf::Sprite m_sprite;

private:
    sf::Vector2f m_vGoal;
    sf::Vector2f m_vVelocity;
    float m_fTimeLeft;
    bool m_bActive;
};

class Missile : public Projectile
{
public:
    explicit Missile(const Resources& res) : Projectile(res.missile) {}
    ProjectileKind GetKind() const override { return KIND_MISSILE; }
};

class Meteorite : public Projectile
{
public:
    explicit Meteorite(const Resources& res) : Projectile(res.meteorite) {}
    ProjectileKind GetKind() const override { return KIND_METEORITE; }
    bool Advance(float seconds) override;
};

#endif
