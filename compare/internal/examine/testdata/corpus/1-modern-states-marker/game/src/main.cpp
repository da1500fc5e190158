#include <iostream>

#include "states.hpp"

int main() {
  sf::Font font;
  if (!font.openFromFile("data/Inter.ttf")) {
    std::cerr << "Start the game from the folder that contains data/\n";
    return 1;
  }

  sf::RenderWindow window{sf::VideoMode{sky::kWindowSize}, "Skyguard"};
  window.setFramerateLimit(144);

  sky::Context ctx{window, font, nullptr};
  std::unique_ptr<sky::State> state = std::make_unique<sky::MenuState>(ctx);

  sf::Clock clock;
  while (window.isOpen()) {
    while (const std::optional event = window.pollEvent()) {
      if (event->is<sf::Event::Closed>()) {
        window.close();
      } else if (const auto* key = event->getIf<sf::Event::KeyPressed>()) {
        state->on_key(key->code);
      } else if (const auto* click = event->getIf<sf::Event::MouseButtonPressed>()) {
        if (click->button == sf::Mouse::Button::Left) state->on_click(window.mapPixelToCoords(click->position));
      }
    }
    if (!window.isOpen()) break;

    state->update(std::min(clock.restart().asSeconds(), 0.1f));
    if (ctx.next) state = std::move(ctx.next);

    window.clear({12, 14, 26});
    state->render();
    window.display();
  }
}
