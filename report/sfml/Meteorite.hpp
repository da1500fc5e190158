#pragma once

#include <algorithm>

#include "Projectile.hpp"

// The sizes and colours are those of objects/meteorite.go.
constexpr float radius = 10, trailLength = 44, trailWidth = 6;

inline sf::ConvexShape makeRock(sf::Color color) {
    const sf::Vector2f outline[] = {{78, 52}, {68, 76}, {46, 88}, {22, 80}, {4, 60}, {8, 36}, {24, 16}, {50, 12}, {72, 28}};
    sf::ConvexShape rock(std::size(outline));
    for (std::size_t corner = 0; corner < std::size(outline); ++corner) {
        rock.setPoint(corner, (outline[corner] - sf::Vector2f(50, 50)) * (radius / 50));
    }
    rock.setFillColor(color);
    return rock;
}

// The trail is one unit long, and is scaled when it is drawn.
inline sf::VertexArray makeTrail(sf::Color color) {
    const sf::Color faded(color.r, color.g, color.b, 0);
    sf::VertexArray trail(sf::Triangles);
    trail.append({{-1, 0}, faded});
    trail.append({{0, -trailWidth / 2}, color});
    trail.append({{0, trailWidth / 2}, color});
    return trail;
}

class Meteorite : public Projectile {
public:
    Meteorite(sf::Vector2f origin, sf::Vector2f destination, float speed, int& landings)
        : Projectile(origin, destination, speed), landings(landings) {
        fire.setOrigin(radius, radius);
        fire.setFillColor(sf::Color(0xFFB050FF));
    }

private:
    void impact() override { ++landings; }

    void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
        states.transform.translate(position).rotate(angleBetween(origin, destination));
        sf::RenderStates stretched = states;
        stretched.transform.scale(std::min(trailLength, distanceBetween(origin, position)), 1);
        target.draw(trail, stretched);
        target.draw(fire, states);
        target.draw(rock, states);
    }

    int& landings;
    sf::VertexArray trail = makeTrail(sf::Color(0xFF7A33FF));
    sf::CircleShape fire{radius};
    sf::ConvexShape rock = makeRock(sf::Color(0x4C3418FF));
};
