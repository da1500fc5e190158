#pragma once

#include <algorithm>

#include "Projectile.hpp"

// The sizes and colours are those of objects/meteorite.go.
constexpr float rimRadius = 11, coreRadius = 8.5f, trailLength = 80, trailWidth = 18;

inline sf::ConvexShape makeRock(float radius, sf::Color color) {
    const sf::Vector2f outline[] = {{100, 52}, {88, 82}, {60, 98}, {28, 92}, {4, 68}, {8, 34}, {30, 6}, {64, 2}, {90, 22}};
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
    sf::VertexArray trail(sf::TriangleStrip);
    trail.append({{-1, -trailWidth / 8}, faded});
    trail.append({{-1, trailWidth / 8}, faded});
    trail.append({{0, -trailWidth / 2}, color});
    trail.append({{0, trailWidth / 2}, color});
    return trail;
}

class Meteorite : public Projectile {
public:
    Meteorite(sf::Vector2f origin, sf::Vector2f destination, float speed, int& landings)
        : Projectile(origin, destination, speed), landings(landings) {
        core.setPosition(coreRadius - rimRadius, 0);
    }

private:
    void impact() override { ++landings; }

    void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
        states.transform.translate(position).rotate(angleBetween(origin, destination));
        sf::RenderStates stretched = states;
        stretched.transform.scale(std::min(trailLength, distanceBetween(origin, position)), 1);
        target.draw(trail, stretched);
        target.draw(rim, states);
        target.draw(core, states);
    }

    int& landings;
    sf::VertexArray trail = makeTrail(sf::Color(0xFF7A33FF));
    sf::ConvexShape rim = makeRock(rimRadius, sf::Color(0xFFD27AFF));
    sf::ConvexShape core = makeRock(coreRadius, sf::Color(0x7A3524FF));
};
