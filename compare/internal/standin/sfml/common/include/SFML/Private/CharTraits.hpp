#pragma once

#include <algorithm>
#include <cstddef>
#include <cwchar>
#include <ios>

namespace sf {

namespace priv {

// Lets std::basic_string hold unsigned numbers, as Visual Studio's does by itself.
template <typename T>
struct CharTraits {
    using char_type = T;
    using int_type = unsigned long;
    using off_type = std::streamoff;
    using pos_type = std::streampos;
    using state_type = std::mbstate_t;

    static void assign(T& to, const T& from) noexcept { to = from; }
    static bool eq(T left, T right) noexcept { return left == right; }
    static bool lt(T left, T right) noexcept { return left < right; }
    static T to_char_type(int_type number) noexcept { return static_cast<T>(number); }
    static int_type to_int_type(T unit) noexcept { return unit; }
    static bool eq_int_type(int_type left, int_type right) noexcept { return left == right; }
    static int_type eof() noexcept { return static_cast<int_type>(-1); }
    static int_type not_eof(int_type number) noexcept { return number == eof() ? 0 : number; }

    static T* assign(T* to, std::size_t count, T unit) {
        std::fill_n(to, count, unit);
        return to;
    }

    static T* move(T* to, const T* from, std::size_t count) {
        return static_cast<T*>(__builtin_memmove(to, from, count * sizeof(T)));
    }

    static T* copy(T* to, const T* from, std::size_t count) { return move(to, from, count); }

    static int compare(const T* left, const T* right, std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            if (left[i] != right[i]) {
                return left[i] < right[i] ? -1 : 1;
            }
        }
        return 0;
    }

    static std::size_t length(const T* text) {
        std::size_t count = 0;
        while (text[count] != 0) {
            ++count;
        }
        return count;
    }

    static const T* find(const T* text, std::size_t count, const T& unit) {
        const T* found = std::find(text, text + count, unit);
        return found == text + count ? nullptr : found;
    }
};

} // namespace priv

} // namespace sf
