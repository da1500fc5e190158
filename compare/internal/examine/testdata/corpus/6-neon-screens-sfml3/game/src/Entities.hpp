#pragma once
#include "Common.hpp"
#include <algorithm>

struct ImpactListener
{
    virtual ~ImpactListener() = default;
    virtual void onDetonation(sf::Vector2f at) = 0;
    virtual void onGroundHit(sf::Vector2f at) = 0;
};

class Projectile : public sf::Drawable
{
public:
    Projectile(sf::Vector2f from, sf::Vector2f to, float speed) : m_position(from), m_target(to), m_speed(speed) {}

    void update(float dt, ImpactListener& listener)
    {
        const sf::Vector2f remaining = m_target - m_position;
        if (remaining.length() <= m_speed * dt + 0.01f)
        {
            m_alive = false;
            arrive(listener);
            return;
        }
        m_position += remaining.normalized() * m_speed * dt;
        m_body.rotate(sf::degrees(90.f * dt));
    }

    virtual bool isHostile() const = 0;
    virtual int bounty() const { return 0; }
    sf::Vector2f position() const { return m_position; }
    sf::Color color() const { return m_body.getOutlineColor(); }
    bool alive() const { return m_alive; }
    void kill() { m_alive = false; }

protected:
    virtual void arrive(ImpactListener& listener) = 0;

    void style(float radius, std::size_t corners, sf::Color color)
    {
        m_body = sf::CircleShape(radius, corners);
        m_body.setOrigin({radius, radius});
        m_body.setFillColor(color * sf::Color(110, 110, 110));
        m_body.setOutlineColor(color);
        m_body.setOutlineThickness(2.f);
    }

    void draw(sf::RenderTarget& target, sf::RenderStates states) const override
    {
        states.transform.translate(m_position);
        target.draw(m_body, states);
    }

    sf::Vector2f m_position, m_target;

private:
    float m_speed;
    bool m_alive = true;
    sf::CircleShape m_body;
};

class Missile final : public Projectile
{
public:
    Missile(sf::Vector2f from, sf::Vector2f to) : Projectile(from, to, 760.f) { style(4.f, 12, cfg::Cyan); }
    bool isHostile() const override { return false; }

private:
    void arrive(ImpactListener& listener) override { listener.onDetonation(m_target); }
};

class Meteorite : public Projectile
{
public:
    explicit Meteorite(float speed)
        : Projectile({randomIn(60.f, 1220.f), -20.f}, {randomIn(60.f, 1220.f), cfg::GroundY}, speed)
    {
        style(16.f, 6, cfg::Pink);
    }
    bool isHostile() const override { return true; }
    int bounty() const override { return 50; }

private:
    void arrive(ImpactListener& listener) override { listener.onGroundHit(m_target); }
};

/// Small and quick, from wave 2.
class Comet final : public Meteorite
{
public:
    explicit Comet(float speed) : Meteorite(speed * 1.6f) { style(10.f, 5, {255, 220, 60}); }
    int bounty() const override { return 125; }
};

/// Big and slow, from wave 3.
class Behemoth final : public Meteorite
{
public:
    explicit Behemoth(float speed) : Meteorite(speed * 0.65f) { style(30.f, 8, {255, 110, 50}); }
    int bounty() const override { return 25; }
};

class Tower final : public sf::Drawable
{
public:
    explicit Tower(float x) : m_muzzle(x, cfg::GroundY - 46.f) {}
    void update(float dt) { m_heat = std::max(0.f, m_heat - dt); }
    bool ready() const { return m_heat <= 0.f; }
    void heatUp() { m_heat = 1.f; }
    sf::Vector2f muzzle() const { return m_muzzle; }

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override
    {
        states.transform.translate(m_muzzle);
        sf::ConvexShape hull(4);
        hull.setPoint(0, {-8.f, 0.f});
        hull.setPoint(1, {8.f, 0.f});
        hull.setPoint(2, {32.f, 46.f});
        hull.setPoint(3, {-32.f, 46.f});
        hull.setFillColor(ready() ? cfg::Lime : cfg::Dim);
        target.draw(hull, states);

        sf::RectangleShape charge({64.f * (1.f - m_heat), 5.f});
        charge.setPosition({-32.f, 56.f});
        target.draw(charge, states);
    }

    sf::Vector2f m_muzzle;
    float m_heat = 0.f;
};
