#pragma once

#include <array>
#include <memory>
#include <random>
#include <string>

#include "leaderboard.hpp"
#include "tower.hpp"

namespace sky {

inline constexpr sf::Vector2u kWindowSize{960, 640};

class State;

struct Context {
  sf::RenderWindow& window;
  const sf::Font& font;
  std::unique_ptr<State> next;  // picked up by the main loop
};

class State {
 public:
  explicit State(Context& ctx) : ctx_{ctx} {}
  virtual ~State() = default;

  virtual void on_click(sf::Vector2f) {}
  virtual void on_key(sf::Keyboard::Key) {}
  virtual void update(float) {}
  virtual void render() const = 0;

 protected:
  [[nodiscard]] sf::Text centered(const std::string& str, sf::Vector2f at, unsigned size) const;

  Context& ctx_;
};

class MenuState final : public State {
 public:
  explicit MenuState(Context& ctx);
  void on_click(sf::Vector2f at) override;
  void update(float) override;
  void render() const override;

 private:
  sf::Text play_;
  sf::Text leave_;
};

class PlayState final : public State {
 public:
  using State::State;
  void on_click(sf::Vector2f at) override;
  void update(float dt) override;
  void render() const override;

 private:
  struct Flash {
    sf::Vector2f at;
    float time_left;
  };

  void spawn_due_meteorites();
  [[nodiscard]] int level_size() const { return 4 * level_; }

  std::array<Tower, 3> towers_{Tower{{120.f, 610.f}}, Tower{{480.f, 610.f}}, Tower{{840.f, 610.f}}};
  std::vector<std::unique_ptr<Projectile>> projectiles_;
  std::vector<Flash> flashes_;
  std::mt19937 rng_{std::random_device{}()};
  int lives_ = 3;
  int points_ = 0;
  int level_ = 1;
  int spawned_ = 0;
  float level_time_ = 0.f;
};

class GameOverState final : public State {
 public:
  GameOverState(Context& ctx, Result result)
      : State{ctx}, result_{result}, best_{record("leaderboard.csv", result)} {}
  void on_key(sf::Keyboard::Key) override { ctx_.next = std::make_unique<MenuState>(ctx_); }
  void render() const override;

 private:
  Result result_;
  std::vector<Result> best_;
};

}  // namespace sky
