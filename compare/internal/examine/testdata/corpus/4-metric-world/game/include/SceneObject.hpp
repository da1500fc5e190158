#pragma once
#include "Units.hpp"

class SceneObject : public sf::Drawable, public sf::Transformable
{
public:
    /// Advances one time step.
    /// @return false when the object should be removed
    virtual bool Step() = 0;

protected:
    void DrawLocal(sf::RenderTarget& target, sf::RenderStates states, const sf::Drawable& shape) const
    {
        states.transform *= getTransform();
        target.draw(shape, states);
    }
};
