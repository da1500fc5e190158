#pragma once

#include "Battle.hpp"
#include "Screen.hpp"

// The screen on which a battle is played. It shows the lives, the score and the round.
class Playing : public Screen {
public:
    Playing(const sf::Font& font, Battle& battle) : m_font(font), m_battle(battle) {}

    Next handleEvent(const Event& event) override;
    Next update(double seconds) override;

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;
    void drawHud(sf::RenderTarget& target, const sf::RenderStates& states) const;
    void drawAnnouncement(sf::RenderTarget& target, const sf::RenderStates& states) const;

    const sf::Font& m_font;
    Battle& m_battle;
    bool m_paused = false;
};
