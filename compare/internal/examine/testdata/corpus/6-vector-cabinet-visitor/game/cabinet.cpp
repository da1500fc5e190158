// cabinet.cpp -- window, input and the attract / play / game over cycle
#include "hiscore.h"
#include "scope.h"

#include <algorithm>
#include <cstdio>
#include <optional>

static std::string six_digits(int n) {
  char buf[16];
  std::snprintf(buf, sizeof buf, "%06d", n);
  return buf;
}

class Cabinet {
public:
  explicit Cabinet(const sf::Font &font)
      : window(sf::VideoMode(960, 720), "missile command"), scope(window, font) {
    window.setFramerateLimit(120);
  }

  void run() {
    const sf::Time step = sf::milliseconds(1000 / sim::ticks_per_second);
    sf::Clock clock;
    sf::Time lag;
    while (window.isOpen()) {
      for (sf::Event e; window.pollEvent(e);)
        handle(e);
      for (lag += std::min(clock.restart(), sf::milliseconds(200)); lag >= step; lag -= step)
        tick();
      paint();
    }
  }

private:
  enum class Mode { attract, play, hold, over };

  void handle(const sf::Event &e) {
    if (e.type == sf::Event::Closed)
      window.close();
    else if (e.type == sf::Event::KeyPressed)
      key(e.key.code);
    else if (e.type == sf::Event::MouseButtonPressed && e.mouseButton.button == sf::Mouse::Left &&
             mode == Mode::play)
      world->fire(window.mapPixelToCoords({e.mouseButton.x, e.mouseButton.y}) / Scope::zoom);
  }

  void key(sf::Keyboard::Key k) {
    using K = sf::Keyboard;
    switch (mode) {
    case Mode::attract:
      if (k == K::Num1 || k == K::Numpad1) {
        world.emplace(std::random_device()());
        mode = Mode::play;
      } else if (k == K::Num0 || k == K::Numpad0) {
        window.close();
      }
      break;
    case Mode::play:
    case Mode::hold:
      if (k == K::Space)
        mode = mode == Mode::play ? Mode::hold : Mode::play;
      break;
    case Mode::over:
      if (k == K::Return) {
        tag = nullptr;
        mode = Mode::attract;
      } else if (tag && (k == K::Left || k == K::Right)) {
        cursor = (cursor + (k == K::Right ? 1 : 2)) % 3;
      } else if (tag && (k == K::Up || k == K::Down)) {
        char &c = (*tag)[cursor];
        c = char('A' + (c - 'A' + (k == K::Up ? 1 : 25)) % 26);
        table.save();
      }
      break;
    }
  }

  void tick() {
    if (mode != Mode::play)
      return;
    world->tick();
    if (world->lives == 0) {
      tag = table.enter(world->score);
      cursor = 0;
      mode = Mode::over;
    }
  }

  void paint_table(float y) {
    int rank = 1;
    for (auto &row : table.all()) {
      bool mine = &row.second == tag;
      std::string shown = row.second;
      if (mine)
        shown.insert(cursor + 1, "]").insert(cursor, "[");
      scope.print(std::to_string(rank++) + "  " + six_digits(row.first) + "  " + shown, 110, y, 8,
                  mine ? sf::Color::Yellow : sf::Color::White);
      y += 14;
    }
  }

  void paint() {
    window.clear();
    if (mode == Mode::attract) {
      scope.print("MISSILE COMMAND", 70, 30, 18);
      scope.print("1  START GAME", 112, 84);
      scope.print("0  EXIT", 112, 100);
      paint_table(140);
    } else if (mode == Mode::over) {
      scope.print("GAME OVER", 100, 30, 18, sf::Color::Red);
      scope.print("FINAL SCORE " + six_digits(world->score), 105, 68);
      paint_table(100);
      if (tag)
        scope.print("ARROW KEYS SET YOUR INITIALS", 85, 186);
      scope.print("PRESS RETURN", 122, 204);
    } else {
      scope.world(*world);
      scope.print("SCORE " + six_digits(world->score), 6, 226);
      scope.print("LIVES " + std::to_string(world->lives), 270, 226);
      if (mode == Mode::hold)
        scope.print("HOLD - SPACE RESUMES", 80, 100, 12);
      else if (world->announcing())
        scope.print("STAGE " + std::to_string(world->stage), 120, 95, 16, sf::Color::White);
    }
    window.display();
  }

  sf::RenderWindow window;
  Scope scope;
  HiscoreTable table;
  std::optional<sim::World> world;
  Mode mode = Mode::attract;
  std::string *tag = nullptr;
  int cursor = 0;
};

int main() {
  sf::Font font;
  if (!font.loadFromFile("data/vt323.ttf"))
    return 1;
  Cabinet(font).run();
}
