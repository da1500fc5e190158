#pragma once

#include "SceneObject.hpp"
#include "VectorMath.hpp"

#include <array>

// Flies to a target, with a line as its trail.
class Firework : public SceneObject {
public:
    Firework(sf::Vector2f start, sf::Vector2f target)
        : SceneObject(start), m_start(start), m_target(target) {
        m_shape.setOrigin(6, 6);
        setRotation(angleBetween({0, -1}, target - start));
    }

    bool update(const sf::Time& delta) override {
        move(normalize(m_target - m_start) * 300.F * delta.asSeconds());
        return distanceBetween(m_start, getPosition()) < distanceBetween(m_start, m_target);
    }

    void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
        const std::array<sf::Vertex, 2> trail = {m_start, getPosition()};
        target.draw(trail.data(), trail.size(), sf::Lines, states);
        states.transform *= getTransform();
        target.draw(m_shape, states);
    }

private:
    sf::Vector2f m_start;
    sf::Vector2f m_target;
    sf::CircleShape m_shape{6, 3};
};
