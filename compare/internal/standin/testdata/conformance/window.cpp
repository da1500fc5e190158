// Views, the mapping of coordinates, and the numbers of keys.
#include "Report.hpp"

void map(const char* label, const sf::RenderWindow& window) {
    const sf::View& view = window.getView();
    show(label, window.getSize(), view.getCenter(), view.getSize(), view.getRotation(),
         window.getViewport(view), view.getTransform());
    for (const sf::Vector2i point :
         {sf::Vector2i(0, 0), sf::Vector2i(123, 456), sf::Vector2i(-20, 700)}) {
        show(label, window.mapPixelToCoords(point),
             window.mapCoordsToPixel(sf::Vector2f(point) + sf::Vector2f(0.3F, 0.3F)));
    }
}

int main() {
    sf::RenderWindow window;
    show("before", window.isOpen(), window.getSize(), sf::View().getCenter(), sf::View().getSize());
    window.create(mode(800, 600), "Views");
    map("default", window);
    sf::View view(sf::FloatRect({100, 50}, {400, 300}));
    window.setView(view);
    map("zoomed", window);
    view.rotate(turn(-30));
    view.zoom(1.5F);
    view.move({7, 9});
    view.setViewport({{0.25F, 0.1F}, {0.333F, 0.8F}});
    window.setView(view);
    map("turned", window);
    window.setView(window.getDefaultView());
    window.setSize({400, 500});
    map("resized", window);
    show("default view", window.getDefaultView().getSize());
    sf::Mouse::setPosition({30, 40}, window);
    show("mouse", sf::Mouse::getPosition(window), sf::Mouse::getPosition() - window.getPosition(),
         sf::Mouse::isButtonPressed(sf::Mouse::Button::Left));
    window.close();
    window.clear();
    window.draw(sf::CircleShape(1));
    window.display();
    show("closed", window.isOpen(), window.getSize());

    using Key = sf::Keyboard::Key;
    for (const Key key :
         {Key::A, Key::Z, Key::Num0, Key::Escape, Key::LShift, Key::Hyphen, Key::Space, Key::Enter,
          Key::Backspace, Key::Left, Key::Down, Key::Numpad0, Key::Add, Key::F1, Key::Pause}) {
        show("key", int(key), sf::Keyboard::isKeyPressed(key));
#if SINCE_2_6
        show("2.6 scancode", int(sf::Keyboard::delocalize(key)),
             int(sf::Keyboard::localize(sf::Keyboard::delocalize(key))));
#endif
    }
    show("counts", int(sf::Keyboard::KeyCount), int(sf::Mouse::ButtonCount),
         int(sf::Style::Default), sf::Joystick::isConnected(0));
}
