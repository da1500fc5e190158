#pragma once
#include <SFML/Graphics.hpp>

class Button : public sf::Drawable
{
public:
    Button(const sf::String& label, const sf::Font& font, float y) : m_box({ 240.f, 56.f }), m_label(label, font, 28)
    {
        m_box.setPosition(280.f, y);
        m_box.setFillColor(sf::Color(45, 55, 110));
        m_label.setPosition(400.f - m_label.getLocalBounds().width / 2.f, y + 10.f);
    }

    bool contains(sf::Vector2f point) const { return m_box.getGlobalBounds().contains(point); }

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override
    {
        target.draw(m_box, states);
        target.draw(m_label, states);
    }

    sf::RectangleShape m_box;
    sf::Text m_label;
};
