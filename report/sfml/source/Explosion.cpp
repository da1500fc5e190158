#include "Explosion.hpp"

#include "Art.hpp"

constexpr double explosionSeconds = 0.53;
constexpr double flashSeconds = 0.08; // the blast is over at once, so only smoke may stay
constexpr float ringWidth = 2.5F;

Explosion::Explosion(Vector center, double radius) : m_center(center), m_radius(radius) {
    m_life.add(explosionSeconds);
}

void Explosion::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    const double age = explosionSeconds - m_life.secondsLeft();
    const sf::Color smoke = art::faded(art::steel, 0.25 * (1 - age / explosionSeconds));
    target.draw(art::disc(m_center, m_radius / 2, smoke), states);
    if (age >= flashSeconds) {
        return;
    }
    const sf::Color color = art::faded(art::accent, 1 - age / flashSeconds);
    sf::CircleShape circle = art::disc(m_center, m_radius, art::faded(color, 0.5));
    circle.setOutlineColor(color);
    circle.setOutlineThickness(-ringWidth); // inwards
    target.draw(circle, states);
}
