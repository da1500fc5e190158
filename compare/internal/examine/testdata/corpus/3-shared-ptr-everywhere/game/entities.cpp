#include "entities.hpp"
#include <algorithm>
#include <chrono>
#include <random>

static float roll(float lo, float hi) {
    static std::default_random_engine gen((unsigned)std::chrono::system_clock::now().time_since_epoch().count());
    std::uniform_real_distribution<float> dist(lo, hi);
    return dist(gen);
}

static void draw_dot(sf::RenderWindow &window, sf::Vector2f pos, float r, sf::Color color) {
    sf::CircleShape dot(r);
    dot.setOrigin({r, r});
    dot.setPosition(pos);
    dot.setFillColor(color);
    window.draw(dot);
}

Projectile::Projectile(std::shared_ptr<Level> level, sf::Vector2f from, sf::Vector2f to, float speed)
    : level(level), from(from), to(to) {
    duration = std::max((to - from).length() / speed, 0.01f);
}

sf::Vector2f Projectile::get_pos() { return from + (to - from) * progress; }

void Projectile::update(float dt) {
    if (!alive)
        return;
    progress += dt / duration;
    if (progress >= 1) {
        progress = 1;
        alive = false;
        on_finish();
    }
}

Missile::Missile(std::shared_ptr<Level> level, sf::Vector2f from, sf::Vector2f to) : Projectile(level, from, to, 560) {}

void Missile::render(sf::RenderWindow &window) {
    sf::VertexArray smoke(sf::PrimitiveType::Lines, 2);
    smoke[0].position = from;
    smoke[1].position = get_pos();
    window.draw(smoke);
    draw_dot(window, get_pos(), 4, sf::Color::White);
}

void Missile::on_finish() { level->blow_up(to); }

Meteorite::Meteorite(std::shared_ptr<Level> level, float from_x, float to_x, float speed)
    : Projectile(level, {from_x, -15}, {to_x, floor_y}, speed) {}

void Meteorite::render(sf::RenderWindow &window) {
    draw_dot(window, get_pos(), 14, sf::Color(255, 90, 40));
    draw_dot(window, get_pos(), 9, sf::Color(90, 40, 30));
}

void Meteorite::on_finish() {
    if (level->hp > 0)
        level->hp -= 1;
}

void Tower::render(sf::RenderWindow &window) {
    sf::RectangleShape body({44, 28});
    body.setPosition({pos.x - 22, pos.y});
    body.setFillColor(sf::Color(60, 200, 190));
    window.draw(body);

    // reload bar
    if (heat > 0) {
        sf::RectangleShape bar({44 * heat, 5});
        bar.setPosition({pos.x - 22, floor_y + 8});
        bar.setFillColor(sf::Color::Yellow);
        window.draw(bar);
    }
}

Level::Level() {
    for (float x : {160.f, 480.f, 800.f})
        towers.push_back(std::make_shared<Tower>(x));
}

void Level::shoot(sf::Vector2f target) {
    auto sorted = towers;
    std::sort(sorted.begin(), sorted.end(),
              [&](auto a, auto b) { return (a->pos - target).length() < (b->pos - target).length(); });
    for (auto t : sorted) {
        if (t->heat <= 0) {
            t->heat = 1;
            projectiles.push_back(std::make_shared<Missile>(shared_from_this(), t->pos, target));
            return;
        }
    }
}

void Level::blow_up(sf::Vector2f where) {
    puffs.push_back({where, 0});
    for (auto p : projectiles) {
        if (p->alive && p->is_enemy() && (p->get_pos() - where).length() < blast_size) {
            p->alive = false;
            points += 10;
        }
    }
}

void Level::update(float dt) {
    time_played += dt;
    until_spawn -= dt;
    if (until_spawn <= 0) {
        // no rounds, it just gets harder the longer you survive
        float speed = roll(60, 85) + time_played * 0.4f;
        projectiles.push_back(
            std::make_shared<Meteorite>(shared_from_this(), roll(0, win_w), roll(20, win_w - 20), speed));
        until_spawn = std::max(0.4f, 1.9f - time_played * 0.01f);
    }

    for (auto t : towers)
        t->heat = std::max(0.f, t->heat - dt);
    for (auto p : projectiles)
        p->update(dt);
    for (auto &puff : puffs)
        puff.age += dt;

    projectiles.erase(std::remove_if(projectiles.begin(), projectiles.end(), [](auto p) { return !p->alive; }),
                      projectiles.end());
    puffs.erase(std::remove_if(puffs.begin(), puffs.end(), [](auto p) { return p.age > 0.4f; }), puffs.end());
}

void Level::render(sf::RenderWindow &window) {
    sf::RectangleShape floor_shape({win_w, win_h - floor_y});
    floor_shape.setPosition({0, floor_y});
    floor_shape.setFillColor(sf::Color(70, 40, 90));
    window.draw(floor_shape);

    for (auto t : towers)
        t->render(window);
    for (auto p : projectiles)
        p->render(window);
    for (auto puff : puffs)
        draw_dot(window, puff.pos, blast_size * (1 - puff.age * 2), sf::Color(255, 220, 250, 160));
}
