#pragma once

#include <functional>
#include <memory>

#include "leaderboard.hpp"
#include "world.hpp"

namespace sky {

struct Context;

class Screen {
 public:
  explicit Screen(Context& ctx) : ctx_{ctx} {}
  virtual ~Screen() = default;

  virtual void click(sf::Vector2f at) = 0;
  virtual void step() {}
  virtual void render(sf::RenderTarget& target) const = 0;

 protected:
  void label(sf::RenderTarget& target, const std::string& string, sf::Vector2f centre, unsigned size) const;

  Context& ctx_;
};

struct Context {
  sf::Font font;
  Leaderboard board{"leaderboard.csv"};
  std::unique_ptr<Screen> next;  // picked up by the main loop
  bool quit{};
};

class ButtonScreen : public Screen {
 public:
  using Screen::Screen;
  void click(sf::Vector2f at) override;
  void render(sf::RenderTarget& target) const override;

 protected:
  void add_button(std::string caption, float y, std::function<void()> action);

 private:
  struct Button {
    std::string caption;
    sf::FloatRect area;
    std::function<void()> action;
  };
  std::vector<Button> buttons_;
};

class TitleScreen final : public ButtonScreen {
 public:
  explicit TitleScreen(Context& ctx);
  void render(sf::RenderTarget& target) const override;
};

class ResultScreen final : public ButtonScreen {
 public:
  ResultScreen(Context& ctx, int points);
  void render(sf::RenderTarget& target) const override;

 private:
  int points_;
};

class PlayScreen final : public Screen {
 public:
  using Screen::Screen;
  void click(sf::Vector2f at) override { world_.fire(at); }
  void step() override;
  void render(sf::RenderTarget& target) const override;

 private:
  World world_;
};

}  // namespace sky
