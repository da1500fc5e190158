#pragma once

namespace sf {

namespace priv {

// What a rectangle covers along one axis. The end is not part of it.
template <typename T>
struct Span {
    // A rectangle's width or height may be negative.
    static constexpr Span of(T start, T length) {
        const auto other = static_cast<T>(start + length);
        return other < start ? Span{other, start} : Span{start, other};
    }

    constexpr bool contains(T value) const { return value >= begin && value < end; }
    constexpr bool isEmpty() const { return !(begin < end); }
    constexpr T length() const { return end - begin; }
    constexpr Span overlap(Span other) const {
        return {begin < other.begin ? other.begin : begin, other.end < end ? other.end : end};
    }

    T begin;
    T end;
};

} // namespace priv

} // namespace sf
