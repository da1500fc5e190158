#ifndef RADAR_SIMULATION_HPP
#define RADAR_SIMULATION_HPP

#include <algorithm>
#include <cstdint>
#include <memory>
#include <random>
#include <vector>

#include "entities.hpp"

namespace radar {

class Simulation {
public:
    Simulation() { begin_wave(); }

    void request_shot(sf::Vector2f at) {
        Tower* chosen = nullptr;
        for (auto& t : towers_) {
            if (!t.ready()) continue;
            if (chosen == nullptr || t.range_to(at) < chosen->range_to(at)) chosen = &t;
        }
        if (chosen != nullptr) chosen->fire(acquire<Missile>(Side::friendly), at);
    }

    void tick() {
        for (auto& t : towers_) t.tick();
        for (auto& e : echoes_) ++e.age;
        if (!echoes_.empty() && echoes_.front().age > 18) echoes_.erase(echoes_.begin());

        if (alert_ticks_ > 0) {
            --alert_ticks_;
        } else if (pending_ > 0 && --spawn_ticks_ <= 0) {
            std::uniform_real_distribution<float> x{25.f, field_size - 25.f};
            acquire<Meteorite>(Side::hostile).launch({x(rng_), 0.f}, {x(rng_), ground_level});
            --pending_;
            spawn_ticks_ = std::max(20, 95 - 10 * wave_);
        }

        for (auto& p : pool_) {
            if (!p->active() || !p->tick()) continue;
            if (p->side() == Side::friendly) {
                burst(p->position());
            } else {
                shields_ = std::max(0, shields_ - 1);
                --unresolved_;
            }
        }
        if (shields_ > 0 && unresolved_ == 0) begin_wave();
    }

    void render(sf::RenderTarget& out, float alpha) const {
        sf::RectangleShape ground{{field_size, field_size - ground_level}};
        ground.setPosition({0.f, ground_level});
        ground.setFillColor(faint);
        out.draw(ground);

        for (const auto& t : towers_) t.render(out);
        for (const auto& p : pool_)
            if (p->active()) p->render(out, alpha);

        sf::CircleShape ring{blast_radius};
        ring.setOrigin({blast_radius, blast_radius});
        ring.setFillColor({255, 255, 255, 40});
        ring.setOutlineThickness(2.f);
        for (const auto& e : echoes_) {
            ring.setPosition(e.where);
            out.draw(ring);
        }
    }

    [[nodiscard]] int shields() const { return shields_; }
    [[nodiscard]] int wave() const { return wave_; }
    [[nodiscard]] std::uint32_t score() const { return score_; }
    [[nodiscard]] bool alerting() const { return alert_ticks_ > 0; }

private:
    struct Echo {
        sf::Vector2f where;
        int age;
    };

    template <typename T>
    Projectile& acquire(Side side) {
        for (auto& p : pool_)
            if (!p->active() && p->side() == side) return *p;
        return *pool_.emplace_back(std::make_unique<T>());
    }

    void begin_wave() {
        ++wave_;
        pending_ = unresolved_ = wave_ * 5;
        alert_ticks_ = 2 * ticks_per_second;
        spawn_ticks_ = 0;
    }

    void burst(sf::Vector2f where) {
        echoes_.push_back({where, 0});
        for (auto& p : pool_) {
            if (p->active() && p->side() == Side::hostile && (p->position() - where).length() <= blast_radius) {
                p->retire();
                --unresolved_;
                score_ += 15;
            }
        }
    }

    std::vector<Tower> towers_{Tower{110.f}, Tower{350.f}, Tower{590.f}};
    std::vector<std::unique_ptr<Projectile>> pool_;
    std::vector<Echo> echoes_;
    std::default_random_engine rng_{std::random_device{}()};
    std::uint32_t score_{0};
    int shields_{3};
    int wave_{0};
    int pending_{0};
    int unresolved_{0};
    int alert_ticks_{0};
    int spawn_ticks_{0};
};

}  // namespace radar

#endif
