#include "Game.hpp"

#include <algorithm>
#include <fstream>
#include <functional>
#include <iterator>
#include <string>

static std::vector<int> enterScore(int score) {
    std::ifstream input("scores.txt");
    std::vector<int> best{std::istream_iterator<int>(input), std::istream_iterator<int>()};
    best.push_back(score);
    std::sort(best.begin(), best.end(), std::greater<>());
    best.resize(std::min<std::size_t>(best.size(), 5));
    std::ofstream output("scores.txt");
    std::copy(best.begin(), best.end(), std::ostream_iterator<int>(output, "\n"));
    return best;
}

class Application {
public:
    void run() {
        m_font.loadFromFile("font.ttf");
        for (sf::Clock clock; m_window.isOpen(); m_window.display()) {
            for (sf::Event event{}; m_window.pollEvent(event);) {
                handle(event);
            }
            update(clock.restart().asSeconds());
            m_window.clear();
            draw();
        }
    }

private:
    enum class State { Menu, Playing, Over };

    void handle(const sf::Event& event) {
        if (event.type == sf::Event::Closed) {
            m_window.close();
        } else if (event.type == sf::Event::MouseButtonPressed) {
            click(m_window.mapPixelToCoords({event.mouseButton.x, event.mouseButton.y}));
        }
    }

    void click(sf::Vector2f at) {
        const auto hits = [at](float y) { return sf::FloatRect(300, y, 200, 40).contains(at); };
        if (m_state == State::Playing) {
            m_game->shoot(at);
        } else if (m_state == State::Menu && hits(250)) {
            m_game = std::make_unique<Game>();
            m_state = State::Playing;
        } else if (m_state == State::Menu && hits(320)) {
            m_window.close();
        } else if (m_state == State::Over && hits(500)) {
            m_state = State::Menu;
        }
    }

    void update(float seconds) {
        if (m_state == State::Playing) {
            m_game->update(seconds);
            if (m_game->lives() <= 0) {
                m_best = enterScore(m_game->score());
                m_state = State::Over;
            }
        }
    }

    void draw() {
        if (m_state == State::Menu) {
            write("Start game", 310, 250);
            write("Exit", 310, 320);
        } else if (m_state == State::Playing) {
            m_window.draw(*m_game);
            write("Lives: " + std::to_string(m_game->lives()), 10, 10);
            write("Round: " + std::to_string(m_game->round()), 340, 10);
            write("Score: " + std::to_string(m_game->score()), 640, 10);
            if (m_game->isAnnouncing()) {
                write("Round " + std::to_string(m_game->round()) + " begins", 310, 250);
            }
        } else {
            write("Game Over", 310, 80);
            write("You got " + std::to_string(m_game->score()), 310, 130);
            float y = 160;
            for (const int score : m_best) {
                write(std::to_string(score), 310, y += 40);
            }
            write("Back", 310, 500);
        }
    }

    void write(const std::string& words, float x, float y) {
        sf::Text text(words, m_font, 24);
        text.setPosition(x, y);
        m_window.draw(text);
    }

    sf::RenderWindow m_window{sf::VideoMode(800, 600), "Missile Command"};
    sf::Font m_font;
    State m_state = State::Menu;
    std::unique_ptr<Game> m_game;
    std::vector<int> m_best;
};

int main() {
    Application application;
    application.run();
}
