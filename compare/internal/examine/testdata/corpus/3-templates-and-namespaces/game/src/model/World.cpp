#include "World.hpp"

#include <cstdint>

#include "../util/Random.hpp"

namespace skyfall::model {

void World::update(sf::Time dt) {
    waveAge_ += dt;
    if (pending_ > 0 && waveAge_ >= nextSpawn_) spawn();

    for (auto& tower : towers_) tower.update(dt);
    for (auto& flash : flashes_) flash.left -= dt;
    for (const auto& projectile : projectiles_) projectile->update(dt);

    projectiles_.eraseIf(std::mem_fn(&Projectile::spent));
    std::erase_if(flashes_, [](const Flash& flash) { return flash.left <= sf::Time::Zero; });

    if (lives_ > 0 && pending_ == 0 && !projectiles_.holds<Meteorite>()) beginWave();
}

void World::fireAt(sf::Vector2f point) {
    const auto rank = [point](const Tower& tower) {
        return std::pair{!tower.ready(), (tower.muzzle() - point).lengthSquared()};
    };
    Tower& best = *std::ranges::min_element(towers_, {}, rank);
    if (!best.ready()) return;

    best.beginReload();
    projectiles_.emplace<Missile>(best.muzzle(), point, [this](sf::Vector2f centre) { detonate(centre); });
}

void World::beginWave() {
    pending_ = ++wave_ * config::meteoritesPerWave;
    waveAge_ = sf::Time::Zero;
    nextSpawn_ = config::announceTime;
}

void World::spawn() {
    const auto anyX = [] { return util::between(40.f, config::area.x - 40.f); };
    const float speed = util::between(75.f, 100.f) + 5.f * static_cast<float>(wave_);
    projectiles_.emplace<Meteorite>(sf::Vector2f{anyX(), -16.f}, sf::Vector2f{anyX(), config::horizon}, speed,
                                    [this](sf::Vector2f) { lives_ = std::max(0, lives_ - 1); });
    --pending_;
    nextSpawn_ += sf::milliseconds(util::between(700, 1700));
}

void World::detonate(sf::Vector2f centre) {
    flashes_.push_back({centre, config::flashTime});
    for (const auto& projectile : projectiles_)
        if (projectile->absorbBlast(centre)) score_ += 25 * wave_;
}

void World::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    sf::RectangleShape ground{{config::area.x, config::area.y - config::horizon}};
    ground.setPosition({0.f, config::horizon});
    ground.setFillColor({67, 76, 94});
    target.draw(ground, states);

    for (const auto& tower : towers_) target.draw(tower, states);
    for (const auto& projectile : projectiles_) target.draw(*projectile, states);
    for (const auto& [centre, left] : flashes_) {
        sf::CircleShape disc{config::blastRadius, 48};
        disc.setOrigin(disc.getGeometricCenter());
        disc.setPosition(centre);
        disc.setFillColor({235, 203, 139, static_cast<std::uint8_t>(200.f * (left / config::flashTime))});
        target.draw(disc, states);
    }
}

}  // namespace skyfall::model
