// model.hpp - the rules. nothing in here touches the window
#pragma once
#include <algorithm>
#include <ctime>
#include <random>
#include "things.hpp"
#include "topfive.hpp"

struct Puff {
    sf::Vector2f at;
    int frames;
};

class Model {
public:
    Model() : dice(static_cast<unsigned>(std::time(nullptr))) {}

    void click(sf::Vector2f to) {
        if (over()) return;
        ProjectilePtr m = tower.shoot(to);
        if (m) flying.push_back(m);
    }

    void nextFrame() {
        if (over()) return;
        tower.tick();

        if (--countdown <= 0) {
            float a = roll(20, (int)kWidth - 20);
            float b = roll(20, (int)kWidth - 20);
            flying.push_back(std::make_shared<Meteorite>(a, b, 1.3f + dropped * 0.03f));
            dropped++;
            countdown = std::max(35, 150 - dropped * 3);
        }

        Report report;
        for (ProjectilePtr& p : flying) p->fly(flying, report);
        flying.remove_if([](const ProjectilePtr& p) { return p->isGone(); });

        for (Puff& p : puffs) p.frames--;
        puffs.remove_if([](const Puff& p) { return p.frames <= 0; });
        for (sf::Vector2f b : report.bursts) puffs.push_back({b, 12});

        score += report.kills;
        lives = std::max(0, lives - report.impacts);
        if (over()) top.record(score);
    }

    bool over() const { return lives == 0; }

private:
    friend class Painter;

    float roll(int lo, int hi) { return (float)std::uniform_int_distribution<int>(lo, hi)(dice); }

    std::minstd_rand dice;
    Tower tower;
    std::list<ProjectilePtr> flying;
    std::list<Puff> puffs;
    TopFive top;
    int lives = 3;
    int score = 0;
    int dropped = 0;
    int countdown = 30;
};
