#include "states.hpp"

namespace sky {

namespace {
constexpr float kGround = 610.f;
constexpr float kBlastRadius = 48.f;
constexpr float kIntroTime = 2.f;
}  // namespace

sf::Text State::centered(const std::string& str, sf::Vector2f at, unsigned size) const {
  sf::Text text{ctx_.font, str, size};
  text.setOrigin(text.getLocalBounds().getCenter());
  text.setPosition(at);
  return text;
}

MenuState::MenuState(Context& ctx)
    : State{ctx}, play_{centered("Play", {480.f, 320.f}, 44)}, leave_{centered("Quit game", {480.f, 410.f}, 44)} {}

void MenuState::on_click(sf::Vector2f at) {
  if (play_.getGlobalBounds().contains(at)) ctx_.next = std::make_unique<PlayState>(ctx_);
  if (leave_.getGlobalBounds().contains(at)) ctx_.window.close();
}

void MenuState::update(float) {
  const auto mouse = ctx_.window.mapPixelToCoords(sf::Mouse::getPosition(ctx_.window));
  for (auto* item : {&play_, &leave_}) {
    item->setFillColor(item->getGlobalBounds().contains(mouse) ? sf::Color::Cyan : sf::Color::White);
  }
}

void MenuState::render() const {
  ctx_.window.draw(centered("S K Y G U A R D", {480.f, 160.f}, 64));
  ctx_.window.draw(play_);
  ctx_.window.draw(leave_);
}

void PlayState::on_click(sf::Vector2f at) {
  // Ready towers sort before cooling ones, then by distance
  const auto tower = std::ranges::min_element(towers_, {}, [at](const Tower& t) {
    return std::pair{!t.ready(), (t.muzzle() - at).lengthSquared()};
  });
  if (tower->ready()) projectiles_.push_back(tower->fire(at));
}

void PlayState::spawn_due_meteorites() {
  const float gap = std::max(0.5f, 1.7f - 0.15f * static_cast<float>(level_));
  std::uniform_real_distribution<float> column{30.f, 930.f};
  std::uniform_real_distribution<float> speed{60.f, 90.f};
  while (spawned_ < level_size() && level_time_ >= kIntroTime + gap * static_cast<float>(spawned_)) {
    projectiles_.push_back(std::make_unique<Meteorite>(sf::Vector2f{column(rng_), -12.f},
                                                       sf::Vector2f{column(rng_), kGround}, speed(rng_)));
    ++spawned_;
  }
}

void PlayState::update(float dt) {
  level_time_ += dt;
  spawn_due_meteorites();
  for (auto& tower : towers_) tower.cool(dt);
  for (auto& flash : flashes_) flash.time_left -= dt;

  FrameReport report;
  for (auto& p : projectiles_) p->advance(dt, report);
  lives_ -= report.ground_hits;

  for (const auto at : report.detonations) {
    flashes_.push_back({at, 0.2f});
    int combo = 0;
    for (auto& p : projectiles_) {
      if (p->is_threat() && !p->expired() && (p->position() - at).length() <= kBlastRadius) {
        p->expire();
        points_ += 15 * ++combo;
      }
    }
  }

  std::erase_if(projectiles_, [](const auto& p) { return p->expired(); });
  std::erase_if(flashes_, [](const Flash& f) { return f.time_left <= 0.f; });

  if (lives_ <= 0) {
    ctx_.next = std::make_unique<GameOverState>(ctx_, Result{points_, level_});
  } else if (spawned_ == level_size() &&
             std::ranges::none_of(projectiles_, [](const auto& p) { return p->is_threat(); })) {
    ++level_;
    spawned_ = 0;
    level_time_ = 0.f;
  }
}

void PlayState::render() const {
  auto& window = ctx_.window;
  for (const auto& tower : towers_) window.draw(tower);

  sf::RectangleShape ground{{960.f, 30.f}};
  ground.setPosition({0.f, kGround});
  ground.setFillColor({50, 55, 70});
  window.draw(ground);

  sf::CircleShape glow{kBlastRadius};
  glow.setOrigin({kBlastRadius, kBlastRadius});
  glow.setFillColor({255, 255, 255, 90});
  for (const auto& flash : flashes_) {
    glow.setPosition(flash.at);
    window.draw(glow);
  }
  for (const auto& p : projectiles_) window.draw(*p);

  window.draw(centered("LIVES", {60.f, 20.f}, 16));
  window.draw(centered(std::to_string(lives_), {60.f, 50.f}, 30));
  window.draw(centered("POINTS", {890.f, 20.f}, 16));
  window.draw(centered(std::to_string(points_), {890.f, 50.f}, 30));
  if (level_time_ < kIntroTime) {
    window.draw(centered("Level " + std::to_string(level_), {480.f, 260.f}, 60));
    window.draw(centered("Get ready!", {480.f, 325.f}, 26));
  }
}

void GameOverState::render() const {
  auto& window = ctx_.window;
  window.draw(centered("Game Over", {480.f, 100.f}, 64));
  window.draw(centered("You scored " + std::to_string(result_.points), {480.f, 180.f}, 30));
  window.draw(centered("Leaderboard", {480.f, 260.f}, 30));
  float y = 310.f;
  for (const auto& [points, level] : best_) {
    window.draw(centered(std::to_string(points) + " pts (level " + std::to_string(level) + ")", {480.f, y}, 24));
    y += 38.f;
  }
  window.draw(centered("Press any key to continue", {480.f, 570.f}, 20));
}

}  // namespace sky
