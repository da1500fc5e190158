#pragma once

#include <SFML/Private/Span.hpp>
#include <SFML/System/Vector2.hpp>

#include <optional>

namespace sf {

template <typename T>
class Rect {
public:
    constexpr Rect() = default;
    constexpr Rect(Vector2<T> position, Vector2<T> size) : position(position), size(size) {}

    template <typename U>
    constexpr explicit operator Rect<U>() const {
        return {Vector2<U>(position), Vector2<U>(size)};
    }

    constexpr bool contains(Vector2<T> point) const {
        return across().contains(point.x) && down().contains(point.y);
    }

    constexpr std::optional<Rect> findIntersection(const Rect& other) const {
        const auto x = across().overlap(other.across());
        const auto y = down().overlap(other.down());
        if (x.isEmpty() || y.isEmpty()) {
            return std::nullopt;
        }
        return Rect({x.begin, y.begin}, {x.length(), y.length()});
    }

    constexpr Vector2<T> getCenter() const { return position + size / T{2}; }

    Vector2<T> position;
    Vector2<T> size;

private:
    constexpr priv::Span<T> across() const { return priv::Span<T>::of(position.x, size.x); }
    constexpr priv::Span<T> down() const { return priv::Span<T>::of(position.y, size.y); }
};

template <typename T>
constexpr bool operator==(const Rect<T>& left, const Rect<T>& right) {
    return left.position == right.position && left.size == right.size;
}

template <typename T>
constexpr bool operator!=(const Rect<T>& left, const Rect<T>& right) {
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
    return rect.position;
}

template <typename T>
constexpr Vector2<T> sizeOf(const Rect<T>& rect) {
    return rect.size;
}

} // namespace priv

} // namespace sf
