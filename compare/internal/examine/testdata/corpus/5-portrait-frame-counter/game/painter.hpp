// painter.hpp - draws a Model
#pragma once
#include <sstream>
#include "model.hpp"

class Painter {
public:
    explicit Painter(sf::RenderWindow& w) : win(w) {}

    bool loadFont() { return font.loadFromFile("C:/Windows/Fonts/arial.ttf"); }

    void paint(Model& m) {
        win.clear(sf::Color(190, 225, 250));
        bar(kStreet, kHeight - kStreet, sf::Color(60, 60, 60));
        win.draw(m.tower.look());
        for (ProjectilePtr& p : m.flying) win.draw(p->look());

        for (const Puff& p : m.puffs) {
            sf::CircleShape cloud(kReach);
            cloud.setPosition(p.at.x - kReach, p.at.y - kReach);
            cloud.setFillColor(sf::Color(255, 160, 0, (sf::Uint8)(p.frames * 20)));
            win.draw(cloud);
        }

        std::ostringstream status;
        status << "lives " << m.lives << "   |   score " << m.score;
        say(status.str(), 12, kStreet + 7, 20);

        if (m.over()) ending(m);
        win.display();
    }

private:
    void ending(const Model& m) {
        bar(140, 440, sf::Color(0, 0, 0, 210));
        say("Game Over", 140, 160, 50);

        std::ostringstream out;
        out << "your score: " << m.score << "\n\nbest so far\n";
        int rank = 1;
        for (int n : m.top.all()) out << "#" << rank++ << "    " << n << "\n";
        say(out.str(), 185, 245, 24);
        say("esc closes the game", 190, 540, 17);
    }

    void bar(float y, float h, sf::Color c) {
        sf::RectangleShape r({kWidth, h});
        r.setPosition(0, y);
        r.setFillColor(c);
        win.draw(r);
    }

    void say(const std::string& s, float x, float y, unsigned size) {
        sf::Text t(s, font, size);
        t.setPosition(x, y);
        win.draw(t);
    }

    sf::RenderWindow& win;
    sf::Font font;
};
