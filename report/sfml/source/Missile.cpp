#include "Missile.hpp"

#include "Art.hpp"

constexpr float markerRadius = 4;
constexpr float missileTrailLength = 150;
constexpr float missileTrailWidth = 5;

Missile::Missile(Vector origin, Vector destination, double speed)
    : Projectile(origin, destination, speed),
      m_body(art::polygon({{11, 0}, {-10, 6}, {-10, -6}}, art::ink)),
      m_marker(art::disc(destination, markerRadius, art::accent)) {}

void Missile::impact(Battlefield& field) {
    destroy();
    field.blast(position());
}

void Missile::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    target.draw(m_marker, states);
    drawTrail(target, states, {missileTrailLength, missileTrailWidth}, art::accent);
    states.transform *= pose();
    target.draw(m_body, states);
}
