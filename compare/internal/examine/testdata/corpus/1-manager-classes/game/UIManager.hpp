#pragma once

#include "Common.hpp"

class UIManager
{
public:
    UIManager()
    {
        _font.loadFromFile("./res/OpenSans.ttf");
    }

    void DrawMenu(sf::RenderTarget& target) const
    {
        DrawCentered(target, "Meteor Storm", 180.0f, 60);
        DrawCentered(target, "Press SPACE to start", 380.0f, 28);
        DrawCentered(target, "Press ESC to quit", 430.0f, 28);
    }

    void DrawLives(sf::RenderTarget& target, int lives) const
    {
        std::string hearts;
        for (int i = 0; i < lives; i++)
        {
            hearts += "<3 ";
        }
        sf::Text text(hearts, _font, 26);
        text.setFillColor(sf::Color::Red);
        text.setPosition(12.0f, kGroundLine + 3.0f);
        target.draw(text);
    }

    void DrawRound(sf::RenderTarget& target, int round) const
    {
        DrawCentered(target, "Storm #" + std::to_string(round) + " incoming!", 320.0f, 46);
    }

    void DrawGameOver(sf::RenderTarget& target) const
    {
        DrawCentered(target, "Game Over", 320.0f, 64);
    }

private:
    void DrawCentered(sf::RenderTarget& target, const std::string& message, float y, unsigned size) const
    {
        sf::Text text(message, _font, size);
        text.setPosition((kScreenWidth - text.getGlobalBounds().width) / 2.0f, y);
        target.draw(text);
    }

    sf::Font _font;
};
