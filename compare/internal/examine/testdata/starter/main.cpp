// A firework demo with the same classes as the course's starter, and with its leak.
#include "Explosion.hpp"
#include "Firework.hpp"

// NOLINTBEGIN(cppcoreguidelines-owning-memory, clang-analyzer-cplusplus.NewDeleteLeaks)
int main() {
    sf::RenderWindow window(sf::VideoMode(800, 600), "Fireworks");
    const sf::Vector2f ground(400, 600);
    const sf::Vector2f sky(300, 200);
    SceneObject* object = new Firework(ground, sky);
    sf::Clock clock;
    while (window.isOpen()) {
        sf::Event event{};
        while (window.pollEvent(event)) {
            if (event.type == sf::Event::Closed) {
                window.close();
            }
        }
        if (!object->update(clock.restart())) {
            const bool explodes = dynamic_cast<Firework*>(object) != nullptr;
            delete object;
            if (explodes) {
                object = new Explosion(sky, 20);
            } else {
                object = new Firework(ground, sky);
            }
        }
        window.clear();
        window.draw(*object);
        window.display();
    }
}
// NOLINTEND(cppcoreguidelines-owning-memory, clang-analyzer-cplusplus.NewDeleteLeaks)
