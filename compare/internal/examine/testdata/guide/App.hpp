#pragma once

#include "Game.hpp"
#include "HighScores.hpp"

// Chooses what is updated and drawn: the menu, a game, or Game Over.
class App {
public:
    explicit App(const sf::Font& font) : m_font(font) {}

    void handle(const sf::Event& event, sf::RenderWindow& window) {
        if (event.type == sf::Event::Closed) {
            window.close();
        } else if (event.type == sf::Event::KeyPressed) {
            press(event.key.code, window);
        } else if (event.type == sf::Event::MouseButtonPressed &&
                   event.mouseButton.button == sf::Mouse::Left && m_state == State::Playing) {
            m_game->click(window.mapPixelToCoords({event.mouseButton.x, event.mouseButton.y}));
        }
    }

    void update(const sf::Time& delta) {
        if (m_state != State::Playing) {
            return;
        }
        m_game->update(delta);
        if (m_game->isOver()) {
            m_saved = m_highScores.enter(m_game->score());
            m_state = State::GameOver;
        }
    }

    void draw(sf::RenderTarget& target) const {
        switch (m_state) {
            case State::Menu: drawMenu(target); break;
            case State::Playing: m_game->draw(target, m_font); break;
            case State::GameOver: drawGameOver(target); break;
        }
    }

private:
    enum class State { Menu, Playing, GameOver };

    void press(sf::Keyboard::Key key, sf::RenderWindow& window) {
        if (m_state == State::Menu && key == sf::Keyboard::Enter) {
            m_game = std::make_unique<Game>();
            m_state = State::Playing;
        } else if (m_state == State::Menu && key == sf::Keyboard::Escape) {
            window.close();
        } else if (m_state == State::GameOver && key == sf::Keyboard::Space) {
            m_state = State::Menu;
        }
    }

    void drawMenu(sf::RenderTarget& target) const {
        drawText(target, m_font, "Missile Command", {170, 100}, 56);
        drawText(target, m_font, "Enter: Play", {320, 280});
        drawText(target, m_font, "Escape: Exit", {320, 330});
    }

    void drawGameOver(sf::RenderTarget& target) const {
        drawText(target, m_font, "Game Over", {250, 100}, 56);
        drawText(target, m_font, "Score: " + std::to_string(m_game->score()), {320, 190});
        drawText(target, m_font, m_saved ? "High scores" : "High scores (not saved)", {320, 260});
        sf::Vector2f position(320, 300);
        int place = 0;
        for (const int score : m_highScores.scores()) {
            drawText(target, m_font, std::to_string(++place) + ". " + std::to_string(score),
                     position);
            position.y += 35;
        }
        drawText(target, m_font, "Space: Menu", {320, 520});
    }

    const sf::Font& m_font;
    State m_state = State::Menu;
    std::unique_ptr<Game> m_game;
    HighScores m_highScores;
    bool m_saved = false;
};
