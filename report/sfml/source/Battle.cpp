#include "Battle.hpp"

#include "Explosion.hpp"
#include "Meteorite.hpp"

#include <algorithm>
#include <limits>

constexpr double towerSpacing = 400;
constexpr double missileSpeed = 640; // canvas units a second
constexpr double blastRadius = 55;
constexpr int pointsPerKill = 100; // times the square of a blast's kills: 100, 400, 900
constexpr double announcementSeconds = 2;

Battle::Battle(Random& random, Extras extras) : m_storm(random), m_extras(extras) {
    buildTowers();
    aimTowers();
    beginRound();
}

// A click outside the sky counts as a click on the nearest point inside it.
void Battle::handleEvent(const Event& event) {
    if (over() || !isFromMouse(event)) {
        return;
    }
    m_cursor.x = std::clamp(event.position.x, 0.0, canvasWidth);
    m_cursor.y = std::clamp(event.position.y, 0.0, groundLevel);
    if (event.kind == Event::Kind::LeftClick) {
        fire(m_cursor);
    }
    aimTowers();
}

void Battle::update(double seconds) {
    if (over()) {
        return;
    }
    m_storm.update(seconds, m_scene);
    m_scene.update(seconds);
    resolveImpacts();
    resolveLandings();
    aimTowers();
    if (!over() && roundIsWon()) {
        beginRound();
    }
}

void Battle::buildTowers() {
    const Vector middle(canvasWidth / 2, groundLevel - Tower::height);
    m_scene.add(std::make_unique<Tower>(middle));
    if (m_extras.towers) {
        m_scene.add(std::make_unique<Tower>(middle - Vector(towerSpacing, 0)));
        m_scene.add(std::make_unique<Tower>(middle + Vector(towerSpacing, 0)));
    }
}

// Returns the nearest tower that is not cooling, or nullptr if all are.
Tower* Battle::towerFor(Vector destination) {
    Tower* nearest = nullptr;
    double shortest = std::numeric_limits<double>::infinity();
    for (Tower* tower : m_scene.all<Tower>()) {
        const double distance = distanceBetween(tower->position(), destination);
        if (tower->ready() && distance < shortest) {
            nearest = tower;
            shortest = distance;
        }
    }
    return nearest;
}

void Battle::aimTowers() {
    for (Tower* tower : m_scene.all<Tower>()) {
        tower->aim(m_cursor);
    }
}

void Battle::fire(Vector destination) {
    Tower* tower = towerFor(destination);
    if (tower != nullptr) {
        m_scene.add(tower->fire(destination, missileSpeed));
    }
}

// Nothing here knows a missile from a meteorite. A blast may destroy one that is later in the list.
void Battle::resolveImpacts() {
    for (Projectile* projectile : m_scene.all<Projectile>()) {
        if (projectile->alive() && projectile->arrived()) {
            projectile->impact(*this);
        }
    }
}

void Battle::blast(Vector center) {
    int kills = 0;
    for (Meteorite* meteorite : m_scene.all<Meteorite>()) {
        if (distanceBetween(center, meteorite->position()) <= blastRadius) {
            meteorite->destroy();
            ++kills;
        }
    }
    m_score += pointsPerKill * kills * kills;
    m_scene.add(std::make_unique<Explosion>(center, blastRadius));
}

// A landing takes effect after all of the update's blasts, so that a blast wins a tie whatever the
// order of the scene.
void Battle::land(Projectile& projectile) {
    m_landings.push_back(&projectile);
}

void Battle::resolveLandings() {
    for (Projectile* projectile : m_landings) {
        if (projectile->alive()) {
            projectile->destroy();
            m_lives = std::max(m_lives - 1, 0);
        }
    }
    m_landings.clear();
}

int Battle::meteoritesLeft() const {
    return m_storm.waiting() + static_cast<int>(m_scene.all<Meteorite>().size());
}

// Without rounds the storm is endless: it grows harder unannounced, and waits for no clear sky.
bool Battle::roundIsWon() const {
    return m_extras.rounds ? meteoritesLeft() == 0 : m_storm.waiting() == 0;
}

void Battle::beginRound() {
    m_storm.intensify();
    if (m_extras.rounds) {
        m_storm.holdFor(announcementSeconds);
    }
}
