#pragma once

#include <algorithm>
#include <functional>
#include <utility>

#include "../Config.hpp"

namespace skyfall::model {

class Projectile : public sf::Drawable {
public:
    using Arrival = std::function<void(sf::Vector2f)>;

    void update(sf::Time dt) {
        if (spent_) return;
        const sf::Vector2f remaining = to_ - position_;
        const float step = speed() * dt.asSeconds();
        if (remaining.length() > step) {
            position_ += remaining.normalized() * step;
            return;
        }
        position_ = to_;
        spent_ = true;
        onArrival_(to_);
    }

    /// Returns true if the blast destroyed this projectile.
    virtual bool absorbBlast(sf::Vector2f centre) = 0;

    [[nodiscard]] bool spent() const noexcept { return spent_; }

protected:
    Projectile(sf::Vector2f from, sf::Vector2f to, Arrival onArrival)
        : position_{from}, to_{to}, onArrival_{std::move(onArrival)} {}

    [[nodiscard]] virtual float speed() const = 0;

    sf::Vector2f position_;
    sf::Vector2f to_;
    bool spent_ = false;

private:
    Arrival onArrival_;
};

class Missile final : public Projectile {
public:
    Missile(sf::Vector2f from, sf::Vector2f to, Arrival onArrival)
        : Projectile{from, to, std::move(onArrival)}, heading_{from == to ? sf::Angle::Zero : (to - from).angle()} {}

    bool absorbBlast(sf::Vector2f) override { return false; }

private:
    float speed() const override { return 750.f; }

    void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
        sf::RectangleShape body{{22.f, 5.f}};
        body.setOrigin(body.getGeometricCenter());
        body.setPosition(position_);
        body.setRotation(heading_);
        body.setFillColor({136, 232, 248});
        target.draw(body, states);
    }

    sf::Angle heading_;
};

class Meteorite final : public Projectile {
public:
    Meteorite(sf::Vector2f from, sf::Vector2f to, float speed, Arrival onArrival)
        : Projectile{from, to, std::move(onArrival)}, speed_{speed} {}

    bool absorbBlast(sf::Vector2f centre) override {
        if (spent_ || (position_ - centre).length() > config::blastRadius) return false;
        spent_ = true;
        return true;
    }

private:
    float speed() const override { return speed_; }

    void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
        sf::CircleShape rock{14.f};
        rock.setOrigin(rock.getGeometricCenter());
        rock.setPosition(position_);
        rock.setFillColor({208, 135, 112});
        rock.setOutlineColor({191, 67, 76});
        rock.setOutlineThickness(3.f);
        target.draw(rock, states);
    }

    float speed_;
};

class Tower final : public sf::Drawable {
public:
    explicit Tower(float x) : muzzle_{x, config::horizon - height} {}

    void update(sf::Time dt) { reload_ = std::max(sf::Time::Zero, reload_ - dt); }
    void beginReload() { reload_ = config::reloadTime; }
    [[nodiscard]] bool ready() const { return reload_ == sf::Time::Zero; }
    [[nodiscard]] sf::Vector2f muzzle() const { return muzzle_; }

private:
    static constexpr float height = 48.f;

    void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
        sf::ConvexShape body{4};
        body.setPoint(0, {-10.f, 0.f});
        body.setPoint(1, {10.f, 0.f});
        body.setPoint(2, {30.f, height});
        body.setPoint(3, {-30.f, height});
        body.setPosition(muzzle_);
        body.setFillColor(ready() ? sf::Color{163, 190, 140} : sf::Color{96, 106, 126});
        target.draw(body, states);
    }

    sf::Vector2f muzzle_;
    sf::Time reload_;
};

}  // namespace skyfall::model
