#ifndef LINE_HPP
#define LINE_HPP

#include <SFML/Graphics.hpp>
#include "VectorMath.hpp"

// A thin rectangle between two points
class Line : public sf::Drawable
{
private:
    sf::RectangleShape rect;

public:
    void setColor(sf::Color color) { this->rect.setFillColor(color); }

    void setPoints(sf::Vector2f from, sf::Vector2f to)
    {
        this->rect.setPosition(from);
        this->rect.setSize(sf::Vector2f(distanceBetween(from, to), 2));
        this->rect.setRotation(angleBetween(sf::Vector2f(1, 0), to - from));
    }

    void draw(sf::RenderTarget& target, sf::RenderStates states) const override
    {
        target.draw(this->rect, states);
    }
};

#endif
