#pragma once

#include <SFML/Private/Encoding.hpp>

namespace sf {

template <unsigned int Bits>
class Utf;

template <>
class Utf<8> : public priv::Encoding<Utf<8>> {
public:
    template <typename In>
    static In decode(In begin, In end, priv::Letter& output, priv::Letter replacement = 0) {
        const auto first = static_cast<std::uint8_t>(*begin++);
        int following = static_cast<int>(first >= 0xC0) + static_cast<int>(first >= 0xE0) +
                        static_cast<int>(first >= 0xF0);
        output = following == 0 ? first : first & (0x3F >> following);
        for (; following > 0; --following) {
            if (begin == end) {
                output = replacement;
                break;
            }
            output = (output << 6) | (static_cast<std::uint8_t>(*begin++) & 0x3F);
        }
        return begin;
    }

    template <typename Out>
    static Out encode(priv::Letter input, Out output, std::uint8_t replacement = 0) {
        return encode8(input, output, replacement);
    }
};

template <>
class Utf<16> : public priv::Encoding<Utf<16>> {
public:
    template <typename In>
    static In decode(In begin, In end, priv::Letter& output, priv::Letter replacement = 0) {
        output = static_cast<std::uint16_t>(*begin++);
        if ((output & 0xFC00) == 0xD800) {
            const priv::Letter low = begin == end ? 0 : static_cast<std::uint16_t>(*begin++);
            const bool paired = (low & 0xFC00) == 0xDC00;
            output = paired ? 0x10000 + ((output & 0x3FF) << 10) + (low & 0x3FF) : replacement;
        }
        return begin;
    }

    template <typename Out>
    static Out encode(priv::Letter input, Out output, std::uint16_t replacement = 0) {
        return encode16(input, output, replacement);
    }
};

template <>
class Utf<32> : public priv::Encoding<Utf<32>> {
public:
    template <typename In>
    static In decode(In begin, In /*end*/, priv::Letter& output, priv::Letter /*replacement*/ = 0) {
        output = *begin++;
        return begin;
    }

    template <typename Out>
    static Out encode(priv::Letter input, Out output, priv::Letter /*replacement*/ = 0) {
        *output++ = input;
        return output;
    }

    template <typename In>
    static priv::Letter decodeAnsi(In input, const std::locale& /*locale*/ = {}) {
        return static_cast<unsigned char>(input);
    }

    template <typename In>
    static priv::Letter decodeWide(In input) {
        return static_cast<priv::Letter>(input);
    }

    template <typename Out>
    static Out encodeAnsi(priv::Letter letter, Out output, char replacement = 0,
                          const std::locale& /*locale*/ = {}) {
        return toLatin1(&letter, &letter + 1, output, replacement);
    }

    template <typename Out>
    static Out encodeWide(priv::Letter letter, Out output, wchar_t replacement = 0) {
        return toWide(&letter, &letter + 1, output, replacement);
    }
};

using Utf8 = Utf<8>;
using Utf16 = Utf<16>;
using Utf32 = Utf<32>;

} // namespace sf
