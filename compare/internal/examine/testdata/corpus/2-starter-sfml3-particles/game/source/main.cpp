#include "screens.hpp"
#include <iostream>

int main() {
  sf::Font font;
  if (!font.openFromFile("data/neon.ttf")) {
    std::cerr << "data/neon.ttf is missing\n";
    return 1;
  }

  sf::RenderWindow window{sf::VideoMode{{800u, 600u}}, "Neon Command"};
  window.setFramerateLimit(60);
  window.setKeyRepeatEnabled(false);

  Context ctx{window, font, nullptr};
  std::unique_ptr<Screen> screen = std::make_unique<TitleScreen>(ctx);
  sf::Clock clock;

  while (window.isOpen()) {
    while (const std::optional event = window.pollEvent()) {
      if (event->is<sf::Event::Closed>())
        window.close();
      else if (const auto* key = event->getIf<sf::Event::KeyPressed>())
        screen->on_key(key->code);
      else if (const auto* click = event->getIf<sf::Event::MouseButtonPressed>(); click && click->button == sf::Mouse::Button::Left)
        screen->on_click(window.mapPixelToCoords(click->position));
    }

    screen->tick(std::min(clock.restart().asSeconds(), 0.1f));
    if (ctx.next)
      screen = std::move(ctx.next);

    window.clear({12, 4, 28});
    screen->render();
    window.display();
  }
}
