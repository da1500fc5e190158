// A hand-in for grade A, written from the starter by following report/guide.md.
#include "App.hpp"

#include <iostream>

int main() {
    sf::Font font;
    if (!font.loadFromFile("font.ttf")) {
        std::cerr << "Put font.ttf in the working directory.\n";
        return 1;
    }
    sf::RenderWindow window(sf::VideoMode(800, 600), "Missile Command");
    App app(font);
    sf::Clock clock;
    while (window.isOpen()) {
        sf::Event event{};
        while (window.pollEvent(event)) {
            app.handle(event, window);
        }
        app.update(clock.restart());
        window.clear();
        app.draw(window);
        window.display();
    }
}
