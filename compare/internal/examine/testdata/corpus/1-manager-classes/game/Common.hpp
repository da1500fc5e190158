#pragma once

#include <SFML/Graphics.hpp>
#include <cmath>
#include <memory>
#include <random>
#include <string>
#include <vector>

typedef sf::Vector2f Vec2;

const unsigned kScreenWidth = 700;
const unsigned kScreenHeight = 800;
const float kGroundLine = 760.0f;

inline float Magnitude(const Vec2& v)
{
    return std::sqrt(v.x * v.x + v.y * v.y);
}

inline float RandomRange(float low, float high)
{
    static std::random_device device;
    return std::uniform_real_distribution<float>(low, high)(device);
}
