#pragma once

#include <SFML/Graphics.hpp>
#include <random>

// From the firework demo, ported to SFML 3. Vector2 has length() and friends now,
// so most of the old helpers could go.
class SceneObject : public sf::Drawable, public sf::Transformable {
public:
  [[nodiscard]] virtual bool update(float dt) = 0;
};

inline float distanceBetween(sf::Vector2f a, sf::Vector2f b) { return (a - b).length(); }

inline float roll(float low, float high) {
  static std::mt19937 engine{std::random_device{}()};
  return std::uniform_real_distribution<float>{low, high}(engine);
}

namespace cfg {
inline constexpr float ground = 560.f;
inline constexpr float blast_radius = 55.f;
inline constexpr float cooldown = 1.f;
inline constexpr sf::Color pink{255, 60, 170};
inline constexpr sf::Color ice{80, 240, 255};
inline constexpr sf::Color lime{150, 255, 90};
} // namespace cfg
