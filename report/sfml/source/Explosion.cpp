#include "Explosion.hpp"

#include "Art.hpp"

constexpr int explosionTicks = 32;
constexpr float ringWidth = 2.5F;

Explosion::Explosion(Vector center, double radius)
    : m_center(center), m_radius(radius), m_ticksLeft(explosionTicks) {}

void Explosion::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    const sf::Color color = art::faded(art::accent, 1.0 * m_ticksLeft / explosionTicks);
    sf::CircleShape circle = art::disc(m_center, m_radius, art::faded(color, 0.2));
    circle.setOutlineColor(color);
    circle.setOutlineThickness(-ringWidth); // inwards
    target.draw(circle, states);
}
