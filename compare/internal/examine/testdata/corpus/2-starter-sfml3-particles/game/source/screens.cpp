#include "screens.hpp"
#include <cmath>

using Key = sf::Keyboard::Key;

void Screen::label(const std::string& words, sf::Vector2f centre, unsigned size, sf::Color color) const {
  sf::Text text{ctx_.font, words, size};
  text.setOrigin(text.getLocalBounds().getCenter());
  text.setPosition(centre);
  text.setFillColor(color);
  ctx_.window.draw(text);
}

void TitleScreen::on_key(Key key) {
  if (key == Key::Up || key == Key::W)
    exit_selected_ = false;
  else if (key == Key::Down || key == Key::S)
    exit_selected_ = true;
  else if (key == Key::Enter && exit_selected_)
    ctx_.window.close();
  else if (key == Key::Enter)
    ctx_.next = std::make_unique<PlayScreen>(ctx_);
}

void TitleScreen::render() const {
  label("NEON COMMAND", {400.f, 160.f}, 60, cfg::pink);
  label(exit_selected_ ? "start" : "> start <", {400.f, 320.f}, 32, exit_selected_ ? sf::Color::White : cfg::ice);
  label(exit_selected_ ? "> exit <" : "exit", {400.f, 375.f}, 32, exit_selected_ ? cfg::ice : sf::Color::White);
  label("arrows + enter", {400.f, 560.f}, 14, {150, 150, 150});
}

void PlayScreen::on_key(Key key) {
  if (key == Key::Space)
    paused_ = !paused_;
}

void PlayScreen::on_click(sf::Vector2f at) {
  if (!paused_)
    scene_.fire(at);
}

void PlayScreen::tick(float dt) {
  if (paused_)
    return;
  scene_.update(dt);
  if (scene_.lives() == 0)
    ctx_.next = std::make_unique<ResultScreen>(ctx_, ScoreTable::Entry{scene_.score(), scene_.round()});
}

void PlayScreen::render() const {
  ctx_.window.draw(scene_);
  label(std::to_string(scene_.score()) + " pts", {400.f, 22.f}, 26);
  label("lives x" + std::to_string(scene_.lives()), {730.f, 22.f}, 20, cfg::lime);

  if (scene_.intermission() > 0.f) {
    label("ROUND " + std::to_string(scene_.round()), {400.f, 220.f}, 54, cfg::ice);
    label("starts in " + std::to_string(static_cast<int>(std::ceil(scene_.intermission()))), {400.f, 275.f}, 22);
  }
  if (paused_)
    label("paused - space to resume", {400.f, 340.f}, 26);

  sf::CircleShape reticle{9.f};
  reticle.setOrigin({9.f, 9.f});
  reticle.setPosition(ctx_.window.mapPixelToCoords(sf::Mouse::getPosition(ctx_.window)));
  reticle.setFillColor(sf::Color::Transparent);
  reticle.setOutlineThickness(1.f);
  ctx_.window.draw(reticle);
}

ResultScreen::ResultScreen(Context& ctx, ScoreTable::Entry result)
    : Screen{ctx}, points_{result.points}, row_{table_.record(result)} {}

void ResultScreen::on_key(Key) { ctx_.next = std::make_unique<TitleScreen>(ctx_); }

void ResultScreen::render() const {
  label("GAME OVER", {400.f, 90.f}, 60, cfg::pink);
  label("you scored " + std::to_string(points_), {400.f, 165.f}, 28);
  label("best runs", {400.f, 240.f}, 22, cfg::ice);

  std::size_t row = 0;
  for (const auto& [points, round] : table_.entries()) {
    label(std::to_string(row + 1) + ".  " + std::to_string(points) + " pts  (round " + std::to_string(round) + ")",
          {400.f, 285.f + 36.f * static_cast<float>(row)}, 22, row_ == row ? cfg::lime : sf::Color::White);
    ++row;
  }
  label("press any key", {400.f, 540.f}, 16, {150, 150, 150});
}
