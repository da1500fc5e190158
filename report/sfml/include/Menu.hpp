#pragma once

#include "Screen.hpp"

#include <string>
#include <vector>

// A title over a column of buttons.
class Menu : public Screen {
public:
    struct Item {
        std::string label;
        Next next = Next::Stay;
    };

    // Top is the y coordinate of the first button.
    Menu(const sf::Font& font, std::string title, std::vector<Item> items, double top);

    Next handleEvent(const Event& event) override;
    Next update(double /*seconds*/) override { return Next::Stay; }

protected:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;
    const sf::Font& font() const { return m_font; }

private:
    Vector centerOf(std::size_t index) const;
    bool isUnderCursor(std::size_t index) const;

    const sf::Font& m_font;
    std::string m_title;
    std::vector<Item> m_items;
    double m_top;
    Vector m_cursor;
};
