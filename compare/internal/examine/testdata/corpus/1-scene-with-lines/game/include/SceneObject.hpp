#pragma once
#include <SFML/Graphics.hpp>

class SceneObject : public sf::Drawable, public sf::Transformable
{
public:
    virtual ~SceneObject() = default;

    /// Returns false when the object should be removed from the scene.
    virtual bool update(sf::Time elapsed) = 0;
};
