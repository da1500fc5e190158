#pragma once

#include "scene.hpp"
#include "score_table.hpp"

class Screen;

struct Context {
  sf::RenderWindow& window;
  const sf::Font& font;
  std::unique_ptr<Screen> next;
};

class Screen {
public:
  explicit Screen(Context& ctx) : ctx_{ctx} {}
  virtual ~Screen() = default;
  virtual void on_key(sf::Keyboard::Key) {}
  virtual void on_click(sf::Vector2f) {}
  virtual void tick(float) {}
  virtual void render() const = 0;

protected:
  void label(const std::string& words, sf::Vector2f centre, unsigned size, sf::Color color = sf::Color::White) const;
  Context& ctx_;
};

class TitleScreen final : public Screen {
public:
  using Screen::Screen;
  void on_key(sf::Keyboard::Key key) override;
  void render() const override;

private:
  bool exit_selected_ = false;
};

class PlayScreen final : public Screen {
public:
  using Screen::Screen;
  void on_key(sf::Keyboard::Key key) override;
  void on_click(sf::Vector2f at) override;
  void tick(float dt) override;
  void render() const override;

private:
  Scene scene_;
  bool paused_ = false;
};

class ResultScreen final : public Screen {
public:
  ResultScreen(Context& ctx, ScoreTable::Entry result);
  void on_key(sf::Keyboard::Key key) override;
  void render() const override;

private:
  ScoreTable table_;
  int points_;
  std::optional<std::size_t> row_;
};
