// things.hpp - the objects in the game
// everything is counted in frames, the window is locked to 60 of them per second
#pragma once
#include <SFML/Graphics.hpp>
#include <cmath>
#include <list>
#include <memory>

constexpr int kFps = 60;
constexpr float kWidth = 540;
constexpr float kHeight = 760;
constexpr float kStreet = 720;
constexpr float kReach = 45;

inline float gap(sf::Vector2f a, sf::Vector2f b) {
    return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

class Projectile;
typedef std::shared_ptr<Projectile> ProjectilePtr;

// what happened during one frame
struct Report {
    int kills = 0;
    int impacts = 0;
    std::list<sf::Vector2f> bursts;
};

class Projectile {
public:
    virtual ~Projectile() {}

    void fly(const std::list<ProjectilePtr>& others, Report& report) {
        if (gone) return;
        float left = gap(at, goal);
        if (left <= pace) {
            at = goal;
            gone = true;
            finish(others, report);
        } else {
            at += (goal - at) * (pace / left);
        }
    }

    // the shape to draw, already put in the right place
    virtual const sf::Shape& look() = 0;
    virtual void shake(Report&) {}

    sf::Vector2f where() const { return at; }
    bool isGone() const { return gone; }

protected:
    Projectile(sf::Vector2f from, sf::Vector2f to, float pixelsPerFrame)
        : at(from), goal(to), pace(pixelsPerFrame) {}

    virtual void finish(const std::list<ProjectilePtr>& others, Report& report) = 0;

    sf::Vector2f at, goal;
    float pace;
    bool gone = false;
};

class Missile : public Projectile {
public:
    Missile(sf::Vector2f from, sf::Vector2f to) : Projectile(from, to, 11), dart(3) {
        dart.setPoint(0, {9, 0});
        dart.setPoint(1, {-9, 4});
        dart.setPoint(2, {-9, -4});
        dart.setFillColor(sf::Color(200, 0, 0));
        dart.setRotation(std::atan2(to.y - from.y, to.x - from.x) * 57.2958f);
    }

    const sf::Shape& look() override {
        dart.setPosition(at);
        return dart;
    }

private:
    void finish(const std::list<ProjectilePtr>& others, Report& report) override {
        report.bursts.push_back(at);
        for (const ProjectilePtr& other : others) {
            if (!other->isGone() && gap(at, other->where()) <= kReach) other->shake(report);
        }
    }

    sf::ConvexShape dart;
};

class Meteorite : public Projectile {
public:
    Meteorite(float skyX, float streetX, float pixelsPerFrame)
        : Projectile({skyX, -12}, {streetX, kStreet}, pixelsPerFrame), ball(12) {
        ball.setOrigin(12, 12);
        ball.setFillColor(sf::Color(90, 70, 60));
        ball.setOutlineColor(sf::Color::Black);
        ball.setOutlineThickness(2);
    }

    const sf::Shape& look() override {
        ball.setPosition(at);
        return ball;
    }

    void shake(Report& report) override {
        gone = true;
        report.kills++;
    }

private:
    void finish(const std::list<ProjectilePtr>&, Report& report) override { report.impacts++; }

    sf::CircleShape ball;
};

class Tower {
public:
    Tower() : wall({30, 56}) {
        wall.setOrigin(15, 0);
        wall.setPosition(kWidth / 2, kStreet - 56);
    }

    void tick() {
        if (wait > 0) wait--;
    }

    // empty pointer while it is cooling down
    ProjectilePtr shoot(sf::Vector2f to) {
        if (wait > 0) return nullptr;
        wait = kFps * 3 / 4;
        return std::make_shared<Missile>(wall.getPosition(), to);
    }

    const sf::Shape& look() {
        wall.setFillColor(wait > 0 ? sf::Color(120, 130, 170) : sf::Color(20, 40, 140));
        return wall;
    }

private:
    sf::RectangleShape wall;
    int wait = 0;
};
