#include "App.hpp"

#include <fstream>
#include <sstream>

namespace skyfall {
namespace {

constexpr auto scorePath = "leaderboard.csv";
constexpr float middle = config::area.x / 2.f;

}  // namespace

App::App() : window_{sf::VideoMode{sf::Vector2u{config::area}}, "Skyfall"}, font_{"assets/fonts/Inter.ttf"} {
    window_.setFramerateLimit(120);

    std::ifstream file{scorePath};
    for (std::string line; std::getline(file, line);) {
        std::istringstream fields{line};
        int rank = 0;
        int score = 0;
        char comma = 0;
        if (fields >> rank >> comma >> score && comma == ',') best_.insert(score);
    }
}

void App::run() {
    sf::Clock clock;
    while (window_.isOpen()) {
        if (const auto page = std::exchange(requested_, std::nullopt)) open(*page);
        while (const std::optional event = window_.pollEvent()) handle(*event);

        const sf::Time dt = std::min(clock.restart(), sf::milliseconds(100));
        if (page_ == Page::Playing) {
            world_->update(dt);
            if (world_->lives() == 0) {
                recordScore(world_->score());
                requested_ = Page::Results;
            }
        }
        render();
    }
}

void App::open(Page page) {
    page_ = page;
    buttons_.clear();
    switch (page) {
        case Page::Menu:
            world_.reset();
            buttons_.emplace_back(font_, "Play", sf::Vector2f{middle, 340.f}, [this] { requested_ = Page::Playing; });
            buttons_.emplace_back(font_, "Exit", sf::Vector2f{middle, 430.f}, [this] { window_.close(); });
            break;
        case Page::Playing:
            world_.emplace();
            break;
        case Page::Results:
            buttons_.emplace_back(font_, "Main menu", sf::Vector2f{middle, 620.f}, [this] { requested_ = Page::Menu; });
            break;
    }
}

void App::handle(const sf::Event& event) {
    if (event.is<sf::Event::Closed>()) {
        window_.close();
    } else if (const auto* moved = event.getIf<sf::Event::MouseMoved>()) {
        for (auto& button : buttons_) button.hover(window_.mapPixelToCoords(moved->position));
    } else if (const auto* pressed = event.getIf<sf::Event::MouseButtonPressed>();
               pressed && pressed->button == sf::Mouse::Button::Left) {
        const sf::Vector2f point = window_.mapPixelToCoords(pressed->position);
        if (page_ == Page::Playing) world_->fireAt(point);
        for (const auto& button : buttons_) button.click(point);
    }
}

void App::recordScore(int score) {
    best_.insert(score);
    std::ofstream file{scorePath};
    file << "rank,score\n";
    int rank = 0;
    for (const int value : best_) file << ++rank << ',' << value << '\n';
}

void App::render() {
    const auto say = [this](const std::string& string, unsigned size, float y, float x = middle) {
        window_.draw(ui::label(font_, string, size, {x, y}));
    };

    window_.clear({26, 30, 40});
    switch (page_) {
        case Page::Menu:
            say("SKYFALL", 96, 170.f);
            break;
        case Page::Playing:
            window_.draw(*world_);
            say("Lives " + std::to_string(world_->lives()) + "/3", 24, 28.f, 90.f);
            say(std::to_string(world_->score()) + " pts", 24, 28.f, config::area.x - 100.f);
            if (world_->announcing()) say("Wave " + std::to_string(world_->wave()) + " incoming", 60, 300.f);
            break;
        case Page::Results: {
            say("Game Over", 72, 90.f);
            say("You scored " + std::to_string(world_->score()) + " pts", 30, 180.f);
            say("Leaderboard", 34, 265.f);
            int rank = 0;
            for (const int value : best_) {
                const float y = 280.f + 46.f * static_cast<float>(++rank);
                say("#" + std::to_string(rank), 28, y, middle - 70.f);
                say(std::to_string(value), 28, y, middle + 60.f);
            }
            break;
        }
    }
    for (const auto& button : buttons_) window_.draw(button);
    window_.display();
}

}  // namespace skyfall
