#pragma once

#include <SFML/Config.hpp>

namespace sf {

class Color {
public:
    constexpr Color() = default;
    constexpr Color(std::uint8_t red, std::uint8_t green, std::uint8_t blue,
                    std::uint8_t alpha = 255)
        : r(red), g(green), b(blue), a(alpha) {}
    constexpr explicit Color(std::uint32_t color)
        : r(color >> 24), g(color >> 16), b(color >> 8), a(color) {}

    constexpr std::uint32_t toInteger() const {
        return std::uint32_t{r} << 24 | std::uint32_t{g} << 16 | std::uint32_t{b} << 8 | a;
    }

    static const Color Black, White, Red, Green, Blue, Yellow, Magenta, Cyan, Transparent;

    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;
};

#if SFML_VERSION_MAJOR >= 3
#define SFML_COLOR inline constexpr Color
#include <SFML/Private/Colors.inl>
#endif

constexpr bool operator==(priv::Passed<Color> left, priv::Passed<Color> right) {
    return left.toInteger() == right.toInteger();
}
constexpr bool operator!=(priv::Passed<Color> left, priv::Passed<Color> right) {
    return !(left == right);
}

namespace priv {

constexpr std::uint8_t clampChannel(int value) {
    if (value < 0) {
        return 0;
    }
    return value > 255 ? 255 : value;
}

} // namespace priv

constexpr Color operator+(priv::Passed<Color> left, priv::Passed<Color> right) {
    return {priv::clampChannel(left.r + right.r), priv::clampChannel(left.g + right.g),
            priv::clampChannel(left.b + right.b), priv::clampChannel(left.a + right.a)};
}
constexpr Color operator-(priv::Passed<Color> left, priv::Passed<Color> right) {
    return {priv::clampChannel(left.r - right.r), priv::clampChannel(left.g - right.g),
            priv::clampChannel(left.b - right.b), priv::clampChannel(left.a - right.a)};
}
constexpr Color operator*(priv::Passed<Color> left, priv::Passed<Color> right) {
    return {priv::clampChannel(left.r * right.r / 255), priv::clampChannel(left.g * right.g / 255),
            priv::clampChannel(left.b * right.b / 255), priv::clampChannel(left.a * right.a / 255)};
}

constexpr Color& operator+=(Color& left, priv::Passed<Color> right) {
    return left = left + right;
}
constexpr Color& operator-=(Color& left, priv::Passed<Color> right) {
    return left = left - right;
}
constexpr Color& operator*=(Color& left, priv::Passed<Color> right) {
    return left = left * right;
}

} // namespace sf
