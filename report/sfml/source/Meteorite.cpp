#include "Meteorite.hpp"

#include "Art.hpp"

constexpr float meteoriteRadius = 10;
constexpr float meteoriteTrailLength = 44;
constexpr float meteoriteTrailWidth = 6;

Meteorite::Meteorite(Vector origin, Vector destination, double speed)
    : Projectile(origin, destination, speed), m_fire(art::disc({0, 0}, meteoriteRadius, art::warm)),
      m_rock(art::polygon(
          {{6, 0}, {4, 5}, {-1, 8}, {-6, 6}, {-9, 2}, {-8, -3}, {-5, -7}, {0, -8}, {4, -4}},
          art::rock)) {}

void Meteorite::impact(Battlefield& field) {
    field.land(*this);
}

void Meteorite::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    drawTrail(target, states, {meteoriteTrailLength, meteoriteTrailWidth}, art::fire);
    states.transform *= pose();
    target.draw(m_fire, states);
    target.draw(m_rock, states);
}
