// Draws one circle in each way that games do. Its radius tells which.
#include <SFML/Graphics.hpp>
#include <memory>
#include <vector>

struct Thing : sf::Drawable {
    explicit Thing(float radius) : shape(radius) {}
    const sf::CircleShape& getShape() const { return shape; }
    float size() const { return shape.getRadius(); }
    void draw(sf::RenderTarget& target, sf::RenderStates how) const override { target.draw(sf::CircleShape(size()), how); }
    sf::CircleShape shape;
};

namespace game {
struct Rock : Thing {
    using Thing::Thing;
};
} // namespace game

struct Plain {
    void render(sf::RenderWindow& window) { window.draw(shape); }
    sf::CircleShape shape{5};
};

int main() {
    sf::RenderWindow window(sf::VideoMode(300, 200), "");
    const auto drawn = std::make_unique<game::Rock>(1.F);
    const auto reached = std::make_shared<game::Rock>(2.F);
    const game::Rock handing(3);
    const game::Rock asked(4);
    Plain plain;
    while (window.isOpen()) {
        for (sf::Event event{}; window.pollEvent(event);) {
            if (event.type == sf::Event::MouseButtonPressed) {
                std::printf("%d %d %d\n", event.mouseButton.x, sf::Mouse::getPosition(window).y,
                            sf::Mouse::isButtonPressed(sf::Mouse::Left) ? 1 : 0);
                window.close();
            }
        }
        window.clear();
        window.draw(*drawn);
        window.draw(reached->shape);
        window.draw(handing.getShape());
        window.draw(sf::CircleShape(asked.size()));
        plain.render(window);
        window.draw(sf::CircleShape(6));
        window.display();
    }
}
