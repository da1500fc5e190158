#include "Projectile.hpp"

#include "Art.hpp"

#include <algorithm>
#include <array>

Projectile::Projectile(Vector origin, Vector destination, double speed)
    : m_origin(origin), m_destination(destination), m_position(origin), m_speed(speed) {}

void Projectile::update(double seconds) {
    m_position = moveTowards(m_position, m_destination, m_speed * seconds);
}

sf::Transform Projectile::pose() const {
    return art::placed(m_position, rotation(m_destination - m_origin));
}

void Projectile::drawTrail(sf::RenderTarget& target, sf::RenderStates states, sf::Vector2f size,
                           sf::Color color) const {
    const auto flown = static_cast<float>(distanceBetween(m_origin, m_position));
    const std::array<sf::Vertex, 3> trail = {{
        {{-std::min(size.x, flown), 0}, art::faded(color, 0)},
        {{0, -size.y / 2}, color},
        {{0, size.y / 2}, color},
    }};
    states.transform *= pose();
    target.draw(trail.data(), trail.size(), sf::PrimitiveType::Triangles, states);
}
