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
    const bool isOnButton = isFromMouse(event) && itemAt(event.position) < m_items.size();
    if (isOnButton) {
        m_selected = itemAt(event.position);
    } else if (event.kind == Event::Kind::Up && m_selected > 0) {
        --m_selected;
    } else if (event.kind == Event::Kind::Down && m_selected + 1 < m_items.size()) {
        ++m_selected;
    }
    const bool isClicked = event.kind == Event::Kind::LeftClick && isOnButton;
    return isClicked || event.kind == Event::Kind::Enter ? m_items[m_selected].next : Next::Stay;
}

void Menu::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    target.draw(art::heading(m_font, m_title, {canvasWidth / 2, titleLine}), states);
    const Vector size(buttonWidth, buttonHeight);
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        const sf::Color color = index == m_selected ? art::highlight : art::line;
        target.draw(art::box(centerOf(index) - size / 2.0, size, color), states);
        target.draw(art::label(m_font, m_items[index].label, centerOf(index)), states);
    }
}

Vector Menu::centerOf(std::size_t index) const {
    return {canvasWidth / 2, m_top + buttonSpacing * static_cast<double>(index)};
}

// Returns the index of the button at point, or the number of items if there is none.
std::size_t Menu::itemAt(Vector point) const {
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        const Vector offset = point - centerOf(index);
        if (std::abs(offset.x) <= buttonWidth / 2 && std::abs(offset.y) <= buttonHeight / 2) {
            return index;
        }
    }
    return m_items.size();
}
