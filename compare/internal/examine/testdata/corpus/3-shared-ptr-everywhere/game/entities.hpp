#ifndef ENTITIES_HPP
#define ENTITIES_HPP

#include <SFML/Graphics.hpp>
#include <memory>
#include <vector>

const float win_w = 960;
const float win_h = 640;
const float floor_y = 600;
const float blast_size = 55;

class Level;

// base class for missiles and meteorites
class Projectile {
  public:
    Projectile(std::shared_ptr<Level> level, sf::Vector2f from, sf::Vector2f to, float speed);
    virtual ~Projectile() = default;
    void update(float dt);
    virtual void render(sf::RenderWindow &window) = 0;
    virtual bool is_enemy() = 0;
    sf::Vector2f get_pos();

    bool alive = true;

  protected:
    virtual void on_finish() = 0;

    std::shared_ptr<Level> level;
    sf::Vector2f from, to;
    float progress = 0; // goes from 0 to 1
    float duration;
};

class Missile : public Projectile {
  public:
    Missile(std::shared_ptr<Level> level, sf::Vector2f from, sf::Vector2f to);
    void render(sf::RenderWindow &window) override;
    bool is_enemy() override { return false; }

  protected:
    void on_finish() override;
};

class Meteorite : public Projectile {
  public:
    Meteorite(std::shared_ptr<Level> level, float from_x, float to_x, float speed);
    void render(sf::RenderWindow &window) override;
    bool is_enemy() override { return true; }

  protected:
    void on_finish() override;
};

class Tower {
  public:
    Tower(float x) : pos(x, floor_y - 28) {}
    void render(sf::RenderWindow &window);

    sf::Vector2f pos;
    float heat = 0; // seconds until it can shoot again
};

struct Puff {
    sf::Vector2f pos;
    float age;
};

class Level : public std::enable_shared_from_this<Level> {
  public:
    Level();
    void update(float dt);
    void render(sf::RenderWindow &window);
    void shoot(sf::Vector2f target);
    void blow_up(sf::Vector2f where);

    int hp = 3;
    int points = 0;

  private:
    std::vector<std::shared_ptr<Tower>> towers;
    std::vector<std::shared_ptr<Projectile>> projectiles;
    std::vector<Puff> puffs;
    float time_played = 0;
    float until_spawn = 1;
};

#endif
