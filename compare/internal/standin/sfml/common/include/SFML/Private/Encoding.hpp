#pragma once

#include <SFML/Config.hpp>

#include <locale>

namespace sf {

namespace priv {

// The conversions that all of sf::Utf's forms have. Form gives decode and encode for one letter.
// "ANSI" is Latin-1, as it is on Windows in the locale that a program starts with.
template <typename Form>
class Encoding {
public:
    template <typename In>
    static In next(In begin, In end) {
        Letter letter = 0;
        return Form::decode(begin, end, letter);
    }

    template <typename In>
    static std::size_t count(In begin, In end) {
        std::size_t letters = 0;
        for (; begin != end; begin = next(begin, end)) {
            ++letters;
        }
        return letters;
    }

    template <typename In, typename Out>
    static Out fromLatin1(In begin, In end, Out output) {
        for (; begin != end; ++begin) {
            output = Form::encode(static_cast<unsigned char>(*begin), output);
        }
        return output;
    }

    template <typename In, typename Out>
    static Out fromAnsi(In begin, In end, Out output, const std::locale& /*locale*/ = {}) {
        return fromLatin1(begin, end, output);
    }

    template <typename In, typename Out>
    static Out fromWide(In begin, In end, Out output) {
        for (; begin != end; ++begin) {
            output = Form::encode(static_cast<Letter>(*begin), output);
        }
        return output;
    }

    template <typename In, typename Out>
    static Out toLatin1(In begin, In end, Out output, char replacement = 0) {
        return each(begin, end, output, [=](Letter letter, Out to) {
            *to++ = letter < 256 ? static_cast<char>(letter) : replacement;
            return to;
        });
    }

    template <typename In, typename Out>
    static Out toAnsi(In begin, In end, Out output, char replacement = 0,
                      const std::locale& /*locale*/ = {}) {
        return toLatin1(begin, end, output, replacement);
    }

    template <typename In, typename Out>
    static Out toWide(In begin, In end, Out output, wchar_t /*replacement*/ = 0) {
        return each(begin, end, output, [](Letter letter, Out to) {
            *to++ = static_cast<wchar_t>(letter);
            return to;
        });
    }

    template <typename In, typename Out>
    static Out toUtf8(In begin, In end, Out output) {
        return each(begin, end, output,
                    [](Letter letter, Out to) { return encode8(letter, to, 0); });
    }

    template <typename In, typename Out>
    static Out toUtf16(In begin, In end, Out output) {
        return each(begin, end, output,
                    [](Letter letter, Out to) { return encode16(letter, to, 0); });
    }

    template <typename In, typename Out>
    static Out toUtf32(In begin, In end, Out output) {
        return each(begin, end, output, [](Letter letter, Out to) {
            *to++ = letter;
            return to;
        });
    }

protected:
    template <typename Out>
    static Out encode8(Letter letter, Out output, std::uint8_t replacement) {
        if (!isValid(letter)) {
            return replace(output, replacement);
        }
        if (letter < 0x80) {
            *output++ = static_cast<std::uint8_t>(letter);
            return output;
        }
        int following = 1 + static_cast<int>(letter >= 0x800) + static_cast<int>(letter >= 0x10000);
        *output++ = static_cast<std::uint8_t>((0xFF80 >> following) | (letter >> (6 * following)));
        while (following-- > 0) {
            *output++ = static_cast<std::uint8_t>(0x80 | ((letter >> (6 * following)) & 0x3F));
        }
        return output;
    }

    template <typename Out>
    static Out encode16(Letter letter, Out output, std::uint16_t replacement) {
        if (!isValid(letter)) {
            return replace(output, replacement);
        }
        if (letter >= 0x10000) {
            *output++ = static_cast<std::uint16_t>(0xD800 + ((letter - 0x10000) >> 10));
            letter = 0xDC00 + (letter & 0x3FF);
        }
        *output++ = static_cast<std::uint16_t>(letter);
        return output;
    }

private:
    static bool isValid(Letter letter) {
        return letter < 0xD800 || (letter > 0xDFFF && letter <= 0x10FFFF);
    }

    template <typename Out, typename Unit>
    static Out replace(Out output, Unit replacement) {
        if (replacement != 0) {
            *output++ = replacement;
        }
        return output;
    }

    template <typename In, typename Out, typename Write>
    static Out each(In begin, In end, Out output, Write write) {
        while (begin != end) {
            Letter letter = 0;
            begin = Form::decode(begin, end, letter);
            output = write(letter, output);
        }
        return output;
    }
};

} // namespace priv

} // namespace sf
