#pragma once

#include <SFML/Graphics.hpp>

namespace skyfall::config {

inline constexpr sf::Vector2f area{1280.f, 720.f};
inline constexpr float horizon = 670.f;
inline constexpr float blastRadius = 70.f;
inline constexpr int startingLives = 3;
inline constexpr int meteoritesPerWave = 5;
inline constexpr sf::Time reloadTime = sf::seconds(1.f);
inline constexpr sf::Time announceTime = sf::seconds(2.5f);
inline constexpr sf::Time flashTime = sf::milliseconds(350);

}  // namespace skyfall::config
