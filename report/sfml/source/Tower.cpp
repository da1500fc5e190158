#include "Tower.hpp"

#include "Art.hpp"

constexpr double barrelLength = 38;
constexpr double barrelWidth = 12;
constexpr double plinthWidth = 48;
constexpr double domeRadius = 19;
constexpr double gaugeRadius = 12;

void Tower::update(double seconds) {
    m_cooldown.update(seconds);
}

void Tower::aim(Vector point) {
    if (point != m_position) {
        m_aim = normalize(point - m_position);
    }
}

std::unique_ptr<Missile> Tower::fire(Vector destination, double speed) {
    if (!ready()) {
        return nullptr;
    }
    m_cooldown.add(cooldownSeconds);
    const Vector muzzle = moveTowards(m_position, destination, barrelLength);
    return std::make_unique<Missile>(muzzle, destination, speed);
}

void Tower::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    const sf::Color color = ready() ? art::accent : art::steel;
    const Vector plinthCorner = m_position - Vector(plinthWidth / 2, 0);
    target.draw(art::box(plinthCorner, {plinthWidth, height}, art::line), states);

    states.transform *= art::placed(m_position, rotation(m_aim));
    target.draw(art::box({0, -barrelWidth / 2}, {barrelLength, barrelWidth}, color), states);
    target.draw(art::disc({0, 0}, domeRadius, color), states);

    // The gauge grows as the tower cools.
    const double cooled = 1 - m_cooldown.secondsLeft() / cooldownSeconds;
    target.draw(art::disc({0, 0}, gaugeRadius * cooled, ready() ? art::ink : art::fire), states);
}
