#pragma once

#include "Screen.hpp"

#include <string>
#include <vector>

// A title over a column of buttons, for the mouse or for Up, Down and Enter.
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
    std::size_t itemAt(Vector point) const;

    const sf::Font& m_font;
    std::string m_title;
    std::vector<Item> m_items;
    double m_top;
    std::size_t m_selected = 0;
};
