#pragma once

#include "Battle.hpp"
#include "GameOver.hpp"

#include <filesystem>
#include <memory>

// The way between the screens: menu, game, Game Over, and the menu again.
class App : public sf::Drawable {
public:
    App(Extras extras, std::filesystem::path scoreFile);

    bool isRunning() const { return m_screen != nullptr; }
    void handleEvent(const Event& event);
    void update(double seconds);

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;
    void show(Next next);
    std::unique_ptr<Screen> mainMenu() const;
    std::unique_ptr<Screen> newGame();
    std::unique_ptr<Screen> gameOver() const;
    std::vector<GameOver::Line> enterScore(int score) const;

    Extras m_extras;
    std::filesystem::path m_scoreFile;
    sf::Font m_font;
    Random m_random;
    std::unique_ptr<Battle> m_battle;
    std::unique_ptr<Screen> m_screen; // last, so that it is destroyed before what it refers to
};
