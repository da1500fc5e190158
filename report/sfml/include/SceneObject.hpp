#pragma once

#include <SFML/Graphics.hpp>

// Anything that lives in a Scene. sf::Drawable brings the pure virtual draw, and the virtual
// destructor that deleting through a base pointer needs.
class SceneObject : public sf::Drawable {
public:
    // Advances the object by one step of the given length.
    virtual void update(double seconds) = 0;

    // Returns whether the object still belongs in the scene.
    virtual bool alive() const = 0;
};
