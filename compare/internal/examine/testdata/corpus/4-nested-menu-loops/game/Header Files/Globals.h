#pragma once
#include <SFML/Graphics.hpp>
#include <cmath>
#include <string>
#include <vector>

#define WIN_W 900
#define WIN_H 700
#define TOP_BAR 40
#define GROUND_Y 660
#define BLAST 50.f

inline float Magnitude(sf::Vector2f v) { return std::sqrt(v.x * v.x + v.y * v.y); }
