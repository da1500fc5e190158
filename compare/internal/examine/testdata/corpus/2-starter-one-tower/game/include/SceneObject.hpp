#ifndef SCENEOBJECT_HPP
#define SCENEOBJECT_HPP

#include <SFML/Graphics.hpp>

class SceneObject : public sf::Drawable, public sf::Transformable
{
public:
    virtual ~SceneObject() {}
    virtual bool update(float seconds) = 0;
    virtual void draw(sf::RenderTarget& target, sf::RenderStates states) const = 0;
};

#endif
