#include <iostream>
#include <optional>
#include <string>

#include "records.hpp"
#include "segments.hpp"
#include "simulation.hpp"

namespace radar {

class Console {
public:
    Console() {
        window_.setVerticalSyncEnabled(true);
        scope_.setViewport({{0.f, 0.f}, {field_size / 920.f, 1.f}});
    }

    void run() {
        const sf::Time step = sf::milliseconds(1000 / ticks_per_second);
        sf::Clock clock;
        sf::Time lag;
        while (window_.isOpen()) {
            while (const std::optional event = window_.pollEvent()) handle(*event);

            lag += std::min(clock.restart(), sf::milliseconds(250));
            for (; lag >= step; lag -= step) tick();

            render(lag / step);
        }
    }

private:
    enum class Mode { standby, engaged, debrief };

    void handle(const sf::Event& event) {
        if (event.is<sf::Event::Closed>()) window_.close();

        if (const auto* key = event.getIf<sf::Event::KeyPressed>()) {
            if (mode_ == Mode::debrief && key->code == sf::Keyboard::Key::Space) mode_ = Mode::standby;
        }

        const auto* click = event.getIf<sf::Event::MouseButtonPressed>();
        if (click == nullptr || click->button != sf::Mouse::Button::Left) return;

        if (mode_ == Mode::engaged) {
            const auto at = window_.mapPixelToCoords(click->position, scope_);
            if (at.x <= field_size) sim_->request_shot(at);
        } else if (mode_ == Mode::standby) {
            const auto at = window_.mapPixelToCoords(click->position, whole_);
            if (start_button_.contains(at)) {
                sim_.emplace();
                mode_ = Mode::engaged;
            } else if (quit_button_.contains(at)) {
                window_.close();
            }
        }
    }

    void tick() {
        if (mode_ != Mode::engaged) return;
        sim_->tick();
        if (sim_->shields() == 0) {
            records_.submit(sim_->score());
            mode_ = Mode::debrief;
        }
    }

    void label(const std::string& s, sf::Vector2f at, unsigned size) {
        sf::Text text{font_, s, size};
        text.setPosition(at);
        text.setFillColor(phosphor);
        window_.draw(text);
    }

    void box(sf::FloatRect area, sf::Color fill) {
        sf::RectangleShape shape{area.size};
        shape.setPosition(area.position);
        shape.setFillColor(fill);
        window_.draw(shape);
    }

    void render_scope(float alpha) {
        window_.setView(scope_);
        for (float r = 150.f; r < 800.f; r += 150.f) {
            sf::CircleShape range{r, 80};
            range.setOrigin({r, r});
            range.setPosition({field_size / 2.f, ground_level});
            range.setFillColor(sf::Color::Transparent);
            range.setOutlineColor(faint);
            range.setOutlineThickness(1.f);
            window_.draw(range);
        }
        sim_->render(window_, alpha);
        if (sim_->alerting()) label("WAVE " + std::to_string(sim_->wave()) + " INBOUND", {160.f, 270.f}, 44);
    }

    void render_panel() {
        window_.setView(whole_);
        box({{field_size, 0.f}, {220.f, 700.f}}, {32, 36, 34});
        label("SCORE", {730.f, 40.f}, 20);
        draw_segments(window_, sim_->score(), 5, {730.f, 75.f});
        label("WAVE", {730.f, 180.f}, 20);
        draw_segments(window_, static_cast<std::uint32_t>(sim_->wave()), 2, {730.f, 215.f});
        label("SHIELDS", {730.f, 320.f}, 20);
        for (int i = 0; i < 3; ++i) {
            sf::CircleShape lamp{18.f};
            lamp.setPosition({730.f + 54.f * i, 358.f});
            lamp.setFillColor(i < sim_->shields() ? sf::Color{80, 190, 255} : sf::Color{16, 18, 20});
            window_.draw(lamp);
        }
    }

    void render(float alpha) {
        window_.clear({2, 12, 6});
        window_.setView(whole_);
        switch (mode_) {
            case Mode::standby:
                label("AIR DEFENCE RADAR", {215.f, 140.f}, 48);
                box(start_button_, faint);
                label("START MISSION", start_button_.position + sf::Vector2f{35.f, 13.f}, 28);
                box(quit_button_, faint);
                label("POWER OFF", quit_button_.position + sf::Vector2f{65.f, 13.f}, 28);
                break;
            case Mode::engaged:
                render_scope(alpha);
                render_panel();
                break;
            case Mode::debrief: {
                label("GAME OVER", {310.f, 70.f}, 56);
                label("YOUR RESULT: " + std::to_string(sim_->score()), {310.f, 160.f}, 28);
                label("RECORDS", {310.f, 250.f}, 24);
                int rank = 0;
                for (const auto score : records_.best()) {
                    ++rank;
                    label("#" + std::to_string(rank) + "   " + std::to_string(score), {310.f, 255.f + 42.f * rank}, 24);
                }
                label("[SPACE] BACK TO STANDBY", {310.f, 600.f}, 20);
                break;
            }
        }
        window_.display();
    }

    sf::Font font_{"res/mono.ttf"};
    sf::RenderWindow window_{sf::VideoMode{{920u, 700u}}, "Air Defence Radar"};
    sf::View whole_{sf::FloatRect{{0.f, 0.f}, {920.f, 700.f}}};
    sf::View scope_{sf::FloatRect{{0.f, 0.f}, {field_size, field_size}}};
    const sf::FloatRect start_button_{{310.f, 300.f}, {300.f, 64.f}};
    const sf::FloatRect quit_button_{{310.f, 400.f}, {300.f, 64.f}};
    Mode mode_{Mode::standby};
    std::optional<Simulation> sim_;
    Records records_;
};

}  // namespace radar

int main() {
    try {
        radar::Console{}.run();
    } catch (const std::exception& e) {
        std::cerr << e.what() << '\n';
        return 1;
    }
}
