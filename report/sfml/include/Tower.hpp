#pragma once

#include "Missile.hpp"
#include "Timer.hpp"

#include <memory>

// Fires missiles, and must cool down after each.
class Tower : public SceneObject {
public:
    static constexpr double cooldownSeconds = 1;
    static constexpr double height = 36; // from the ground up to the position

    // The position is the point around which the barrel turns.
    explicit Tower(Vector position) : m_position(position) {}

    void update(double seconds) override;
    bool alive() const override { return true; }

    Vector position() const { return m_position; }
    bool ready() const { return !m_cooldown.running(); }

    // Turns the barrel towards point.
    void aim(Vector point);

    // Returns a missile and starts the cooldown. While the tower is cooling it returns nullptr.
    std::unique_ptr<Missile> fire(Vector destination, double speed);

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    Vector m_position;
    Vector m_aim{0, -1};
    Timer m_cooldown;
};
