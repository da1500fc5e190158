#include "screens.hpp"

namespace sky {
namespace {
constexpr float mid = cfg::field.x / 2.f;
}

void Screen::label(sf::RenderTarget& target, const std::string& string, sf::Vector2f centre, unsigned size) const {
  sf::Text text{ctx_.font, string, size};
  text.setOrigin(text.getLocalBounds().getCenter());
  text.setPosition(centre);
  text.setFillColor(cfg::ink);
  target.draw(text);
}

void ButtonScreen::add_button(std::string caption, float y, std::function<void()> action) {
  buttons_.push_back({std::move(caption), {{mid - 150.f, y}, {300.f, 64.f}}, std::move(action)});
}

void ButtonScreen::click(sf::Vector2f at) {
  for (const auto& button : buttons_)
    if (button.area.contains(at)) button.action();
}

void ButtonScreen::render(sf::RenderTarget& target) const {
  for (const auto& button : buttons_) {
    sf::RectangleShape plate{button.area.size};
    plate.setPosition(button.area.position);
    plate.setFillColor(cfg::panel);
    target.draw(plate);
    label(target, button.caption, button.area.getCenter(), 28);
  }
}

TitleScreen::TitleScreen(Context& ctx) : ButtonScreen{ctx} {
  add_button("Defend!", 340.f, [this] { ctx_.next = std::make_unique<PlayScreen>(ctx_); });
  add_button("Leave", 430.f, [this] { ctx_.quit = true; });
}

void TitleScreen::render(sf::RenderTarget& target) const {
  label(target, "skyfall", {mid, 190.f}, 96);
  ButtonScreen::render(target);
}

ResultScreen::ResultScreen(Context& ctx, int points) : ButtonScreen{ctx}, points_{points} {
  add_button("Back to title", 600.f, [this] { ctx_.next = std::make_unique<TitleScreen>(ctx_); });
}

void ResultScreen::render(sf::RenderTarget& target) const {
  label(target, "Game Over", {mid, 100.f}, 72);
  label(target, "You earned " + std::to_string(points_) + " pts", {mid, 185.f}, 30);
  label(target, "Hall of fame", {mid, 270.f}, 34);
  float y = 330.f;
  for (const auto& [points, wave] : ctx_.board.rows()) {
    label(target, std::to_string(points) + " pts  (wave " + std::to_string(wave) + ")", {mid, y}, 26);
    y += 46.f;
  }
  ButtonScreen::render(target);
}

void PlayScreen::step() {
  world_.step();
  if (world_.lives() == 0) {
    ctx_.board.submit({world_.points(), world_.wave()});
    ctx_.next = std::make_unique<ResultScreen>(ctx_, world_.points());
  }
}

void PlayScreen::render(sf::RenderTarget& target) const {
  target.draw(world_);
  label(target, std::to_string(world_.points()) + " pts", {mid, 30.f}, 30);
  label(target, "HP " + std::to_string(world_.lives()) + "/3", {80.f, 30.f}, 26);
  if (world_.between_waves())
    label(target, "Wave " + std::to_string(world_.wave()) + " incoming", {mid, 300.f}, 64);
}

}  // namespace sky
