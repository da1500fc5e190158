#pragma once

#include <SFML/Graphics.hpp>

namespace sky::cfg {

inline constexpr sf::Vector2f field{1280.f, 720.f};
inline constexpr float horizon = 670.f;
inline constexpr float tick = 1.f / 120.f;
inline constexpr float reload_time = 1.f;
inline constexpr float blast_radius = 64.f;
inline constexpr float intermission = 2.5f;

inline constexpr sf::Color night{30, 30, 46};
inline constexpr sf::Color panel{69, 71, 90};
inline constexpr sf::Color ink{205, 214, 244};
inline constexpr sf::Color blue{137, 180, 250};
inline constexpr sf::Color green{166, 227, 161};
inline constexpr sf::Color red{243, 139, 168};

}  // namespace sky::cfg
