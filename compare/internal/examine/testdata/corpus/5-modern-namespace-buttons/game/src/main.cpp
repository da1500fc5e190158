#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "screens.hpp"

int main() {
  using namespace sky;

  Context ctx;
  if (!ctx.font.openFromFile("res/Inter.ttf")) {
    std::cerr << "res/Inter.ttf not found, run from the project folder\n";
    return EXIT_FAILURE;
  }

  sf::RenderWindow window{sf::VideoMode{sf::Vector2u{cfg::field}}, "skyfall"};
  window.setFramerateLimit(144);

  std::unique_ptr<Screen> screen = std::make_unique<TitleScreen>(ctx);
  const auto switch_screen = [&] {
    if (ctx.next) screen = std::move(ctx.next);
  };

  sf::Clock clock;
  float lag = 0.f;
  while (!ctx.quit) {
    while (const std::optional event = window.pollEvent()) {
      if (event->is<sf::Event::Closed>()) {
        ctx.quit = true;
      } else if (const auto* press = event->getIf<sf::Event::MouseButtonPressed>();
                 press && press->button == sf::Mouse::Button::Left) {
        screen->click(window.mapPixelToCoords(press->position));
        switch_screen();
      }
    }

    lag += std::min(clock.restart().asSeconds(), 0.25f);
    for (; lag >= cfg::tick; lag -= cfg::tick) {
      screen->step();
      switch_screen();
    }

    window.clear(cfg::night);
    screen->render(window);
    window.display();
  }
}
