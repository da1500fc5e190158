// Lets one program print the same lines with SFML 2.5, 2.6 and 3, and with the stand-in.
#pragma once

#include <SFML/Graphics.hpp>

#include <iostream>
#include <string>

// What is printed only if this holds has a label that begins with "2.6 ".
#define SINCE_2_6 (SFML_VERSION_MAJOR >= 3 || SFML_VERSION_MINOR >= 6)

#if SFML_VERSION_MAJOR >= 3
inline sf::Angle turn(float degrees) {
    return sf::degrees(degrees);
}
inline sf::VideoMode mode(unsigned width, unsigned height) {
    return sf::VideoMode({width, height});
}
inline sf::Text makeText(const sf::Font& font, const sf::String& string, unsigned size) {
    return {font, string, size};
}
inline bool open(sf::Font& font, const char* path) {
    return font.openFromFile(path);
}
inline sf::Color pixel(const sf::Image& image, unsigned x, unsigned y) {
    return image.getPixel({x, y});
}

template <typename T>
bool create(T& thing, unsigned width, unsigned height) {
    return thing.resize({width, height});
}

inline sf::Image makeImage(unsigned width, unsigned height, const std::uint8_t* pixels) {
    return {{width, height}, pixels};
}

inline void put(sf::Angle angle) {
    std::cout << ' ' << angle.asDegrees();
}
#else
inline float turn(float degrees) {
    return degrees;
}
inline sf::VideoMode mode(unsigned width, unsigned height) {
    return {width, height};
}
inline sf::Text makeText(const sf::Font& font, const sf::String& string, unsigned size) {
    return {string, font, size};
}
inline bool open(sf::Font& font, const char* path) {
    return font.loadFromFile(path);
}
inline sf::Color pixel(const sf::Image& image, unsigned x, unsigned y) {
    return image.getPixel(x, y);
}

template <typename T>
bool create(T& thing, unsigned width, unsigned height) {
    return thing.create(width, height);
}

inline sf::Image makeImage(unsigned width, unsigned height, const std::uint8_t* pixels) {
    sf::Image image;
    image.create(width, height, pixels);
    return image;
}
#endif

template <typename T>
void put(const T& value) {
    std::cout << ' ' << value;
}

template <typename T>
void put(const sf::Vector2<T>& vector) {
    std::cout << ' ' << vector.x << ' ' << vector.y;
}

template <typename T>
void put(const sf::Rect<T>& rect) {
#if SFML_VERSION_MAJOR >= 3
    put(rect.position);
    put(rect.size);
#else
    std::cout << ' ' << rect.left << ' ' << rect.top << ' ' << rect.width << ' ' << rect.height;
#endif
}

inline void put(const sf::Color& color) {
    std::cout << ' ' << +color.r << ' ' << +color.g << ' ' << +color.b << ' ' << +color.a;
}
inline void put(const sf::Time& time) {
    put(time.asMicroseconds());
}
inline void put(const sf::String& string) {
    for (const auto letter : string) {
        put(static_cast<unsigned>(letter));
    }
}
inline void put(const sf::Transform& transform) {
    for (const int i : {0, 4, 12, 1, 5, 13, 3, 7, 15}) {
        put(transform.getMatrix()[i]);
    }
}

// Prints numbers that may differ from SFML's by the tolerance.
template <typename... Values>
void roughly(const std::string& label, double tolerance, const Values&... values) {
    std::cout << label << " | " << tolerance << " |";
    (put(values), ...);
    std::cout << std::endl; // so that sf::err() cannot break into the line
}

// Prints what may differ from SFML's only by a float's rounding.
template <typename... Values>
void show(const std::string& label, const Values&... values) {
    roughly(label, 0.002, values...);
}
