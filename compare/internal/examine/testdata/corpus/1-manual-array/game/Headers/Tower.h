#pragma once
#include "GameObject.h"

class Tower : public GameObject
{
private:
    sf::RectangleShape shape;
    float timeSinceShot;

public:
    Tower(sf::Vector2f top);
    void update(float deltaTime) override;
    void drawOn(sf::RenderWindow* window) const override;
    bool isCoolingDown() const;
    void markShot();
    sf::Vector2f getTop() const;
};
