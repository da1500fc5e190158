#pragma once

#include "Missile.hpp"
#include "Scene.hpp"

// Stands on the ground and fires missiles.
class Tower : public SceneObject {
public:
    explicit Tower(sf::Vector2f position) : SceneObject(position) {
        m_shape.setOrigin(20, 0);
        m_shape.setFillColor(sf::Color::Green);
    }

    bool isReady() const { return m_cooldown <= 0; }

    bool update(const sf::Time& delta) override {
        m_cooldown -= delta.asSeconds();
        return true;
    }

    void fire(sf::Vector2f target, Scene& scene) {
        m_cooldown = 1;
        scene.add(std::make_unique<Missile>(getPosition(), target));
    }

    void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
        states.transform *= getTransform();
        target.draw(m_shape, states);
    }

private:
    float m_cooldown = 0; // Seconds until the next shot
    sf::RectangleShape m_shape{{40, 30}};
};
