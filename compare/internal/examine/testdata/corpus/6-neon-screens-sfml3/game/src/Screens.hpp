#pragma once
#include "Entities.hpp"
#include "Leaderboard.hpp"
#include "Particles.hpp"
#include <memory>

struct Context;

struct Screen
{
    explicit Screen(Context& context) : ctx(context) {}
    virtual ~Screen() = default;
    virtual void onKey(sf::Keyboard::Key key) = 0;
    virtual void onClick(sf::Vector2f) {}
    virtual void update(float) {}
    virtual void render() = 0;
    Context& ctx;
};

struct Context
{
    sf::RenderWindow window{sf::VideoMode({1280, 720}), "NEON IMPACT"};
    sf::Font font{"res/fonts/Orbitron.ttf"};
    Leaderboard leaderboard;
    std::size_t difficulty = 1;
    std::unique_ptr<Screen> next; // swapped in by main, so a screen never deletes itself

    void label(const std::string& string, sf::Vector2f centre, unsigned size, sf::Color color);
};

class TitleScreen final : public Screen
{
public:
    using Screen::Screen;
    void onKey(sf::Keyboard::Key key) override;
    void render() override;

private:
    int m_row = 0;
};

class PlayScreen final : public Screen, private ImpactListener
{
public:
    using Screen::Screen;
    void onKey(sf::Keyboard::Key key) override;
    void onClick(sf::Vector2f at) override;
    void update(float dt) override;
    void render() override;

private:
    void onDetonation(sf::Vector2f at) override;
    void onGroundHit(sf::Vector2f at) override;
    void spawn();

    std::array<Tower, 3> m_towers{Tower(200.f), Tower(640.f), Tower(1080.f)};
    std::vector<std::unique_ptr<Projectile>> m_projectiles;
    Particles m_particles;
    int m_lives = 3, m_score = 0, m_wave = 1, m_queued = 5;
    float m_banner = 2.f, m_spawnIn = 0.f, m_shake = 0.f;
    bool m_paused = false;
};

class ResultScreen final : public Screen
{
public:
    ResultScreen(Context& context, int score);
    void onKey(sf::Keyboard::Key key) override;
    void render() override;

private:
    int m_score;
    std::size_t m_row;
};
