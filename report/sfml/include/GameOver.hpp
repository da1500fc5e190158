#pragma once

#include "Menu.hpp"
#include "Timer.hpp"

// A menu with one button, under the lines that tell how the game went.
class GameOver : public Menu {
public:
    struct Line {
        std::string text;
        bool marked = false;
    };

    GameOver(const sf::Font& font, std::vector<Line> lines, const Item& button);

    Next handleEvent(const Event& event) override;
    Next update(double seconds) override;

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    std::vector<Line> m_lines;
    Timer m_wait; // so that a click meant as a last shot does not close it
};
