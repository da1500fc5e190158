#pragma once
#include <cmath>
#include "AssetManager.h"

/**
 * Superclass of everything on the playing field.
 */
class GameObject {
public:
    GameObject(const std::string& image, sf::Vector2f position) {
        sprite = AssetManager::getInstance().createSprite(image);
        sprite.setPosition(position);
    }

    virtual ~GameObject() = default;
    virtual void update(float deltaTime) = 0;

    virtual void paint(sf::RenderTarget& canvas) const {
        canvas.draw(sprite);
    }

    sf::Vector2f getPosition() const {
        return sprite.getPosition();
    }

    float getDistanceTo(sf::Vector2f point) const {
        return std::hypot(point.x - getPosition().x, point.y - getPosition().y);
    }

protected:
    sf::Sprite sprite;
};
