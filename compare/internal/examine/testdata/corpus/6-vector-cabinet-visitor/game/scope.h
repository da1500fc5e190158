// scope.h -- draws everything as lines, like a vector monitor
#ifndef SCOPE_H
#define SCOPE_H

#include "sim.h"

#include <SFML/Graphics.hpp>
#include <cmath>
#include <string>

class Scope : public sim::Visitor {
public:
  static constexpr float zoom = 3;

  Scope(sf::RenderTarget &t, const sf::Font &f) : target(t), font(f) {}

  void print(const std::string &s, float x, float y, unsigned size = 8,
             sf::Color c = sf::Color(90, 255, 120)) {
    sf::Text text(s, font, unsigned(size * zoom));
    text.setPosition(x * zoom, y * zoom);
    text.setFillColor(c);
    target.draw(text);
  }

  void world(const sim::World &w) {
    beam.clear();
    line({0, sim::horizon}, {sim::field_w, sim::horizon}, sf::Color::Green);
    for (auto &t : w.towers) {
      sf::Color c = t.cooling(w.now) ? sf::Color(0, 90, 0) : sf::Color::Green;
      line(t.tip, t.tip + sim::vec(-10, 14), c);
      line(t.tip, t.tip + sim::vec(10, 14), c);
      line(t.tip + sim::vec(-5, 7), t.tip + sim::vec(5, 7), c);
    }
    for (auto &p : w.air)
      p->accept(*this);
    for (auto &f : w.flashes)
      polygon(f.at, sim::blast_radius, 16, w.now % 6 < 3 ? sf::Color::White : sf::Color::Magenta);
    target.draw(beam);
  }

  void visit(const sim::Missile &m) override {
    line(m.from, m.where(), sf::Color(40, 90, 200));
    polygon(m.where(), 1.5f, 4, sf::Color::Cyan);
  }

  void visit(const sim::Meteorite &m) override {
    line(m.from, m.where(), sf::Color(110, 20, 20));
    polygon(m.where(), 4.5f, 7, m.golden ? sf::Color::Yellow : sf::Color(255, 70, 50));
  }

private:
  void line(sim::vec a, sim::vec b, sf::Color c) {
    beam.append(sf::Vertex(a * zoom, c));
    beam.append(sf::Vertex(b * zoom, c));
  }

  void polygon(sim::vec mid, float r, int sides, sf::Color c) {
    auto corner = [&](int i) {
      float a = 6.2831853f * i / sides;
      return mid + sim::vec(std::cos(a), std::sin(a)) * r;
    };
    for (int i = 0; i < sides; i++)
      line(corner(i), corner(i + 1), c);
  }

  sf::RenderTarget &target;
  const sf::Font &font;
  sf::VertexArray beam{sf::Lines};
};

#endif
