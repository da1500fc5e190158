#ifndef RADAR_SEGMENTS_HPP
#define RADAR_SEGMENTS_HPP

#include <cstdint>

#include "entities.hpp"

namespace radar {

// Seven segment display like on a calculator. Bit 0 is segment a, bit 6 is g.
inline void draw_segments(sf::RenderTarget& out, std::uint32_t value, int digits, sf::Vector2f at) {
    static constexpr std::uint8_t masks[10]{0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F};
    static constexpr sf::FloatRect bars[7]{
        {{4, 0}, {16, 4}},  {{20, 4}, {4, 16}}, {{20, 24}, {4, 16}}, {{4, 40}, {16, 4}},
        {{0, 24}, {4, 16}}, {{0, 4}, {4, 16}},  {{4, 20}, {16, 4}},
    };

    sf::RectangleShape bar;
    bar.setFillColor({255, 190, 40});
    for (int d = digits - 1; d >= 0; --d, value /= 10) {
        for (int s = 0; s < 7; ++s) {
            if ((masks[value % 10] >> s & 1) == 0) continue;
            bar.setSize(bars[s].size);
            bar.setPosition(at + bars[s].position + sf::Vector2f{32.f * d, 0.f});
            out.draw(bar);
        }
    }
}

}  // namespace radar

#endif
