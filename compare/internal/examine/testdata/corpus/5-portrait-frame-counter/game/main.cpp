// missile command, base game + high scores (grade D)
#include "painter.hpp"

int main() {
    sf::RenderWindow win(sf::VideoMode((unsigned)kWidth, (unsigned)kHeight), "meteor street", sf::Style::Close);
    win.setFramerateLimit(kFps);

    Painter painter(win);
    if (!painter.loadFont()) return -1;

    Model model;
    bool wasDown = false;

    while (win.isOpen()) {
        sf::Event e;
        while (win.pollEvent(e)) {
            if (e.type == sf::Event::Closed) win.close();
            if (e.type == sf::Event::KeyReleased && e.key.code == sf::Keyboard::Escape) win.close();
        }
        if (!win.isOpen()) break;

        bool down = sf::Mouse::isButtonPressed(sf::Mouse::Left);
        if (down && !wasDown) {
            sf::Vector2f mouse(sf::Mouse::getPosition(win));
            if (sf::FloatRect(0, 0, kWidth, kHeight).contains(mouse)) model.click(mouse);
        }
        wasDown = down;

        model.nextFrame();
        painter.paint(model);
    }
    return 0;
}
