#include "GameOver.hpp"

#include "Art.hpp"
#include "Canvas.hpp"

#include <utility>

constexpr double firstLine = 220;
constexpr double lineSpacing = 40;
constexpr double buttonLine = 590;
constexpr double waitSeconds = 1;

GameOver::GameOver(const sf::Font& font, std::vector<Line> lines, const Item& button)
    : Menu(font, "Game Over", {button}, buttonLine), m_lines(std::move(lines)) {
    m_wait.add(waitSeconds);
}

Next GameOver::handleEvent(const Event& event) {
    return m_wait.running() ? Next::Stay : Menu::handleEvent(event);
}

Next GameOver::update(double seconds) {
    m_wait.update(seconds);
    return Next::Stay;
}

void GameOver::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    Menu::draw(target, states);
    Vector place(canvasWidth / 2, firstLine);
    for (const Line& line : m_lines) {
        const sf::Color color = line.marked ? art::warm : art::ink;
        target.draw(art::label(font(), line.text, place, color), states);
        place.y += lineSpacing;
    }
}
