#include "Menu.hpp"

#include "Art.hpp"
#include "Canvas.hpp"

#include <cmath>
#include <utility>

constexpr double titleLine = 130;
constexpr double buttonWidth = 320;
constexpr double buttonHeight = 56;
constexpr double buttonSpacing = 76;

Menu::Menu(const sf::Font& font, std::string title, std::vector<Item> items, double top)
    : m_font(font), m_title(std::move(title)), m_items(std::move(items)), m_top(top) {}

Next Menu::handleEvent(const Event& event) {
    if (event.kind == Event::Kind::Escape) {
        return Next::Stay;
    }
    m_cursor = event.position;
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        if (event.kind == Event::Kind::LeftClick && isUnderCursor(index)) {
            return m_items[index].next;
        }
    }
    return Next::Stay;
}

void Menu::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    target.draw(art::heading(m_font, m_title, {canvasWidth / 2, titleLine}), states);
    const Vector size(buttonWidth, buttonHeight);
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        const sf::Color color = isUnderCursor(index) ? art::highlight : art::line;
        target.draw(art::box(centerOf(index) - size / 2.0, size, color), states);
        target.draw(art::label(m_font, m_items[index].label, centerOf(index)), states);
    }
}

Vector Menu::centerOf(std::size_t index) const {
    return {canvasWidth / 2, m_top + buttonSpacing * static_cast<double>(index)};
}

bool Menu::isUnderCursor(std::size_t index) const {
    const Vector offset = m_cursor - centerOf(index);
    return std::abs(offset.x) <= buttonWidth / 2 && std::abs(offset.y) <= buttonHeight / 2;
}
