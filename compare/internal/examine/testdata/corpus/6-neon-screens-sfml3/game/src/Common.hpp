#pragma once
#include <SFML/Graphics.hpp>
#include <array>
#include <random>
#include <string>

namespace cfg
{
    inline constexpr sf::Vector2f Size{1280.f, 720.f};
    inline constexpr float GroundY = 670.f;
    inline constexpr float BlastRadius = 65.f;
    inline constexpr sf::Color Cyan{60, 240, 255}, Pink{255, 70, 170}, Lime{150, 255, 90}, Dim{140, 130, 180};
}

struct Difficulty
{
    const char* label;
    float fallSpeed;
    float spawnGap;
    int multiplier;
};

inline constexpr std::array<Difficulty, 3> Difficulties{{
    {"CHILL", 60.f, 2.2f, 1}, {"NORMAL", 80.f, 1.7f, 2}, {"INSANE", 120.f, 1.0f, 4}}};

inline float randomIn(float low, float high)
{
    static std::mt19937 engine{std::random_device{}()};
    return std::uniform_real_distribution<float>{low, high}(engine);
}
