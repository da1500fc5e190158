#pragma once

#include <SFML/Graphics.hpp>

class SceneObject : public sf::Drawable, public sf::Transformable {
public:
    explicit SceneObject(sf::Vector2f position) { setPosition(position); }

    // Returns whether the object lives on.
    virtual bool update(const sf::Time& /*delta*/) { return true; }
};
