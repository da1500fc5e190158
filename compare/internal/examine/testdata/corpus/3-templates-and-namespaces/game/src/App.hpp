#pragma once

#include <optional>
#include <vector>

#include "model/World.hpp"
#include "ui/Widgets.hpp"

namespace skyfall {

class App {
public:
    App();
    void run();

private:
    enum class Page { Menu, Playing, Results };

    void open(Page page);
    void handle(const sf::Event& event);
    void recordScore(int score);
    void render();

    sf::RenderWindow window_;
    sf::Font font_;
    Page page_ = Page::Menu;
    std::optional<Page> requested_ = Page::Menu;  // applied between frames, so a button never destroys itself
    std::vector<ui::Button> buttons_;
    std::optional<model::World> world_;
    util::TopList<int, 5> best_;
};

}  // namespace skyfall
