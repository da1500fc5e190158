#pragma once
#include <SFML/System/Vector2.hpp>
#include <cmath>

inline float dot(sf::Vector2f a, sf::Vector2f b) { return a.x * b.x + a.y * b.y; }
inline float length(sf::Vector2f v) { return std::sqrt(dot(v, v)); }
inline float distanceBetween(sf::Vector2f a, sf::Vector2f b) { return length(b - a); }
inline sf::Vector2f normalize(sf::Vector2f v) { return v / length(v); }
