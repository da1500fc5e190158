#pragma once
#include <SFML/Graphics.hpp>

/**
 * Interface for everything that is updated and rendered.
 */
class IGameObject {
public:
    virtual ~IGameObject() = default;
    virtual void onUpdate(float deltaTime) = 0;
    virtual void onRender(sf::RenderWindow& window) = 0;
};
