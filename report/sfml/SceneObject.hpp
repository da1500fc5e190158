#pragma once

#include <SFML/Graphics.hpp>

// sf::Drawable brings the virtual destructor and the pure virtual draw.
class SceneObject : public sf::Drawable {
public:
    // Returns whether the object lives on.
    virtual bool update(float seconds) = 0;
};
