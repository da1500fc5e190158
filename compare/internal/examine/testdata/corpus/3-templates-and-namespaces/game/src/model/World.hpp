#pragma once

#include <array>
#include <vector>

#include "../util/Containers.hpp"
#include "Entities.hpp"

namespace skyfall::model {

/// One game, from the first wave to the last life.
class World final : public sf::Drawable {
public:
    World() { beginWave(); }
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    void update(sf::Time dt);
    void fireAt(sf::Vector2f point);

    [[nodiscard]] int lives() const { return lives_; }
    [[nodiscard]] int score() const { return score_; }
    [[nodiscard]] int wave() const { return wave_; }
    [[nodiscard]] bool announcing() const { return waveAge_ < config::announceTime; }

private:
    struct Flash {
        sf::Vector2f centre;
        sf::Time left;
    };

    void beginWave();
    void spawn();
    void detonate(sf::Vector2f centre);
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    std::array<Tower, 3> towers_{Tower{200.f}, Tower{640.f}, Tower{1080.f}};
    util::PolyVector<Projectile> projectiles_;
    std::vector<Flash> flashes_;
    int lives_ = config::startingLives;
    int score_ = 0;
    int wave_ = 0;
    int pending_ = 0;
    sf::Time waveAge_;
    sf::Time nextSpawn_;
};

}  // namespace skyfall::model
