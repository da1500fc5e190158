#pragma once
#include "Constants.h"
#include "Missile.h"

/**
 * The tower of the player.
 */
class Tower {
private:
    sf::Vector2f top{ Constants::WINDOW_WIDTH / 2.0f, Constants::GROUND_HEIGHT - 55.0f };
    float secondsSinceShot = Constants::COOLDOWN_SECONDS;

public:
    void advance(float seconds) { secondsSinceShot += seconds; }

    /**
     * @return the new missile, or nullptr while the tower is cooling down
     */
    Missile* tryToFire(sf::Vector2f destination) {
        if (secondsSinceShot < Constants::COOLDOWN_SECONDS) {
            return nullptr;
        }
        secondsSinceShot = 0.0f;
        return new Missile(top, destination);
    }

    void paint(sf::RenderWindow* window) const {
        sf::RectangleShape rectangle(sf::Vector2f(36.0f, 55.0f));
        rectangle.setPosition(top.x - 18.0f, top.y);
        rectangle.setFillColor(sf::Color(70, 130, 220));
        window->draw(rectangle);
    }
};
