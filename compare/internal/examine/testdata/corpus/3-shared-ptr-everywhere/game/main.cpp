// meteor rain (SFML 3)
// extras: menu, three towers, high scores
// only smart pointers are used so nothing has to be deleted by hand
#include "entities.hpp"
#include "scores.hpp"
#include <iostream>

enum class Mode { menu, playing, dead };

class Game {
  public:
    Game(std::shared_ptr<sf::Font> font)
        : window(sf::VideoMode({960, 640}), "meteor rain", sf::Style::Close), font(font), start_label(*font, "start", 40),
          quit_label(*font, "quit", 40) {
        window.setFramerateLimit(60);
        scores = std::make_shared<Scores>("scores.json");
        start_label.setPosition({430, 290});
        quit_label.setPosition({430, 370});
    }

    void loop() {
        sf::Clock clock;
        while (window.isOpen()) {
            while (auto event = window.pollEvent()) {
                if (event->is<sf::Event::Closed>())
                    window.close();
                if (auto mouse = event->getIf<sf::Event::MouseButtonPressed>())
                    if (mouse->button == sf::Mouse::Button::Left)
                        on_click(sf::Vector2f(mouse->position));
                if (auto key = event->getIf<sf::Event::KeyPressed>())
                    if (mode == Mode::dead && key->code == sf::Keyboard::Key::Space)
                        mode = Mode::menu;
            }

            float dt = clock.restart().asSeconds();
            if (mode == Mode::playing) {
                level->update(dt);
                if (level->hp == 0) {
                    scores->add(level->points);
                    mode = Mode::dead;
                }
            }
            render();
        }
    }

  private:
    void on_click(sf::Vector2f pos) {
        if (mode == Mode::playing) {
            level->shoot(pos);
        } else if (mode == Mode::menu) {
            if (start_label.getGlobalBounds().contains(pos)) {
                level = std::make_shared<Level>();
                mode = Mode::playing;
            } else if (start_label.getGlobalBounds().contains(pos)) {
                window.close();
            }
        }
    }

    void put_text(std::string s, sf::Vector2f pos, unsigned size) {
        sf::Text t(*font, s, size);
        t.setPosition(pos);
        window.draw(t);
    }

    void render() {
        window.clear(sf::Color(20, 8, 36));

        if (mode == Mode::menu) {
            sf::Vector2f mouse(sf::Mouse::getPosition(window));
            put_text("meteor rain", {290, 110}, 72);
            for (auto label : {&start_label, &quit_label}) {
                label->setFillColor(label->getGlobalBounds().contains(mouse) ? sf::Color::Magenta : sf::Color::White);
                window.draw(*label);
            }
        }

        if (mode == Mode::playing) {
            level->render(window);
            std::string hearts;
            for (int i = 0; i < level->hp; i++)
                hearts += " <3";
            put_text("hp" + hearts, {14, 10}, 24);
            put_text("points " + std::to_string(level->points), {790, 10}, 24);
        }

        if (mode == Mode::dead) {
            put_text("game over", {310, 60}, 72);
            put_text("you got " + std::to_string(level->points) + " points", {360, 175}, 28);
            put_text(scores->to_text(), {410, 255}, 28);
            put_text("space = back to menu", {380, 560}, 20);
        }

        window.display();
    }

    sf::RenderWindow window;
    std::shared_ptr<sf::Font> font;
    sf::Text start_label, quit_label;
    std::shared_ptr<Scores> scores;
    std::shared_ptr<Level> level;
    Mode mode = Mode::menu;
};

int main() {
    auto font = std::make_shared<sf::Font>();
    if (!font->openFromFile("font.ttf")) {
        std::cout << "font.ttf has to be in the working directory\n";
        return 1;
    }
    auto game = std::make_shared<Game>(font);
    game->loop();
}
