#pragma once

#include <SFML/Graphics.hpp>
#include <functional>
#include <string>
#include <utility>

namespace skyfall::ui {

[[nodiscard]] inline sf::Text label(const sf::Font& font, const std::string& string, unsigned size,
                                    sf::Vector2f centre) {
    sf::Text text{font, string, size};
    text.setOrigin(text.getLocalBounds().getCenter());
    text.setPosition(centre);
    return text;
}

class Button final : public sf::Drawable {
public:
    Button(const sf::Font& font, const std::string& caption, sf::Vector2f centre, std::function<void()> onClick)
        : box_{{280.f, 60.f}}, text_{label(font, caption, 28, centre)}, onClick_{std::move(onClick)} {
        box_.setOrigin(box_.getGeometricCenter());
        box_.setPosition(centre);
        box_.setFillColor(idle);
    }

    void hover(sf::Vector2f point) { box_.setFillColor(contains(point) ? lit : idle); }

    void click(sf::Vector2f point) const {
        if (contains(point)) onClick_();
    }

private:
    static constexpr sf::Color idle{59, 66, 82};
    static constexpr sf::Color lit{94, 129, 172};

    [[nodiscard]] bool contains(sf::Vector2f point) const { return box_.getGlobalBounds().contains(point); }

    void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
        target.draw(box_, states);
        target.draw(text_, states);
    }

    sf::RectangleShape box_;
    sf::Text text_;
    std::function<void()> onClick_;
};

}  // namespace skyfall::ui
