#pragma once
#include <SFML/Graphics.hpp>

class GameObject
{
public:
    virtual ~GameObject() = default;
    virtual void update(float deltaTime) = 0;
    virtual void drawOn(sf::RenderWindow* window) const = 0;
};
