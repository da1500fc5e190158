#pragma once

#include <SFML/Private/Span.hpp>
#include <SFML/System/Vector2.hpp>

#include <algorithm>

namespace sf {

template <typename T>
class Rect {
public:
    constexpr Rect() : left(), top(), width(), height() {}
    constexpr Rect(T left, T top, T width, T height)
        : left(left), top(top), width(width), height(height) {}
    constexpr Rect(const Vector2<T>& position, const Vector2<T>& size)
        : left(position.x), top(position.y), width(size.x), height(size.y) {}

    template <typename U>
    constexpr explicit Rect(const Rect<U>& other)
        : Rect(Vector2<T>(other.getPosition()), Vector2<T>(other.getSize())) {}

    bool contains(T x, T y) const { return across().contains(x) && down().contains(y); }
    bool contains(const Vector2<T>& point) const { return contains(point.x, point.y); }

    bool intersects(const Rect& other) const {
        Rect ignored;
        return intersects(other, ignored);
    }

    bool intersects(const Rect& other, Rect& intersection) const {
        const auto x = across().overlap(other.across());
        const auto y = down().overlap(other.down());
        const bool overlaps = !x.isEmpty() && !y.isEmpty();
        intersection = overlaps ? Rect(x.begin, y.begin, x.length(), y.length()) : Rect();
        return overlaps;
    }

    constexpr Vector2<T> getPosition() const { return {left, top}; }
    constexpr Vector2<T> getSize() const { return {width, height}; }

    T left;
    T top;
    T width;
    T height;

private:
    priv::Span<T> across() const { return priv::Span<T>::of(left, width); }
    priv::Span<T> down() const { return priv::Span<T>::of(top, height); }
};

template <typename T>
bool operator==(const Rect<T>& left, const Rect<T>& right) {
    return left.getPosition() == right.getPosition() && left.getSize() == right.getSize();
}

template <typename T>
bool operator!=(const Rect<T>& left, const Rect<T>& right) {
    return !(left == right);
}

using IntRect = Rect<int>;
using FloatRect = Rect<float>;

// Compiled once, with optimisation: games test every pair of objects in every frame.
extern template class Rect<float>;

namespace priv {

// For the code that both versions share.
template <typename T>
constexpr Vector2<T> cornerOf(const Rect<T>& rect) {
    return rect.getPosition();
}

template <typename T>
constexpr Vector2<T> sizeOf(const Rect<T>& rect) {
    return rect.getSize();
}

} // namespace priv

} // namespace sf
