#ifndef RADAR_ENTITIES_HPP
#define RADAR_ENTITIES_HPP

#include <SFML/Graphics.hpp>

namespace radar {

inline constexpr int ticks_per_second = 50;
inline constexpr float field_size = 700.f;
inline constexpr float ground_level = 660.f;
inline constexpr float blast_radius = 48.f;
inline constexpr sf::Color phosphor{70, 255, 120};
inline constexpr sf::Color faint{15, 60, 30};

enum class Side { friendly, hostile };

// Projectiles are never freed during a game, inactive ones are launched again.
class Projectile {
public:
    virtual ~Projectile() = default;
    [[nodiscard]] virtual Side side() const = 0;
    virtual void render(sf::RenderTarget& out, float alpha) const = 0;

    void launch(sf::Vector2f from, sf::Vector2f to) {
        previous_ = current_ = from;
        goal_ = to;
        active_ = true;
    }

    // One simulation step. True on the step where the goal is reached.
    bool tick() {
        previous_ = current_;
        const sf::Vector2f rest = goal_ - current_;
        const float step = speed() / ticks_per_second;
        if (rest.length() <= step) {
            current_ = goal_;
            active_ = false;
            return true;
        }
        current_ += rest.normalized() * step;
        return false;
    }

    void retire() { active_ = false; }
    [[nodiscard]] bool active() const { return active_; }
    [[nodiscard]] sf::Vector2f position() const { return current_; }

protected:
    [[nodiscard]] virtual float speed() const = 0;
    [[nodiscard]] sf::Vector2f blended(float alpha) const { return previous_ + (current_ - previous_) * alpha; }

private:
    sf::Vector2f previous_, current_, goal_;
    bool active_{false};
};

class Missile final : public Projectile {
public:
    Side side() const override { return Side::friendly; }

    void render(sf::RenderTarget& out, float alpha) const override {
        sf::RectangleShape dot{{7.f, 7.f}};
        dot.setOrigin(dot.getGeometricCenter());
        dot.setPosition(blended(alpha));
        out.draw(dot);
    }

private:
    float speed() const override { return 520.f; }
};

class Meteorite final : public Projectile {
public:
    Side side() const override { return Side::hostile; }

    void render(sf::RenderTarget& out, float alpha) const override {
        sf::CircleShape blip{9.f};
        blip.setOrigin({9.f, 9.f});
        blip.setPosition(blended(alpha));
        blip.setFillColor({255, 70, 50});
        blip.setOutlineColor({255, 70, 50, 80});
        blip.setOutlineThickness(4.f);
        out.draw(blip);
    }

private:
    float speed() const override { return 72.f; }
};

class Tower {
public:
    explicit Tower(float x) : tip_{x, ground_level - 36.f} {}

    void tick() {
        if (wait_ > 0) --wait_;
    }
    void fire(Projectile& missile, sf::Vector2f at) {
        missile.launch(tip_, at);
        wait_ = ticks_per_second;
    }
    [[nodiscard]] bool ready() const { return wait_ == 0; }
    [[nodiscard]] float range_to(sf::Vector2f p) const { return (p - tip_).length(); }

    void render(sf::RenderTarget& out) const {
        sf::CircleShape body{24.f, 3};
        body.setOrigin({24.f, 0.f});
        body.setPosition(tip_);
        body.setFillColor(ready() ? phosphor : faint);
        body.setOutlineColor(phosphor);
        body.setOutlineThickness(1.f);
        out.draw(body);
    }

private:
    sf::Vector2f tip_;
    int wait_{0};
};

}  // namespace radar

#endif
