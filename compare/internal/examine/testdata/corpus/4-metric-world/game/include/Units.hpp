#pragma once
#include <SFML/Graphics.hpp>

/// The world is measured in metres. y points UP and the ground is y = 0,
/// the same way as in the physics course. The camera flips it for SFML.
namespace Units
{
    constexpr float HalfWidth = 80.0f;
    constexpr float SkyHeight = 110.0f;
    constexpr float SoilDepth = 10.0f;
    constexpr float LethalRadius = 9.0f;
    constexpr float DeltaT = 1.0f / 120.0f;

    inline sf::View MakeCamera()
    {
        return sf::View({ 0.0f, (SkyHeight - SoilDepth) / 2.0f }, { 2.0f * HalfWidth, -(SkyHeight + SoilDepth) });
    }
}
