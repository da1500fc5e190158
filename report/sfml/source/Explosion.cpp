#include "Explosion.hpp"

#include "Art.hpp"

constexpr int explosionTicks = 32;
constexpr int flashTicks = 5; // the blast is over at once, so only smoke may stay
constexpr float ringWidth = 2.5F;

Explosion::Explosion(Vector center, double radius)
    : m_center(center), m_radius(radius), m_ticksLeft(explosionTicks) {}

void Explosion::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    const sf::Color smoke = art::faded(art::steel, 0.25 * m_ticksLeft / explosionTicks);
    target.draw(art::disc(m_center, m_radius / 2, smoke), states);
    const int age = explosionTicks - m_ticksLeft;
    if (age >= flashTicks) {
        return;
    }
    const sf::Color color = art::faded(art::accent, 1 - 1.0 * age / flashTicks);
    sf::CircleShape circle = art::disc(m_center, m_radius, art::faded(color, 0.5));
    circle.setOutlineColor(color);
    circle.setOutlineThickness(-ringWidth); // inwards
    target.draw(circle, states);
}
