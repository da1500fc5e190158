#pragma once

#include <SFML/Config.hpp>
#include <SFML/Private/Rotation.hpp>

namespace sf {

template <typename T>
class Vector2 {
public:
    constexpr Vector2() : x(), y() {}
    constexpr Vector2(T x, T y) : x(x), y(y) {}

#if SFML_VERSION_MAJOR == 2
    template <typename U>
    constexpr explicit Vector2(const Vector2<U>& other)
        : x(static_cast<T>(other.x)), y(static_cast<T>(other.y)) {}
#else
    template <typename U>
    constexpr explicit operator Vector2<U>() const {
        return {static_cast<U>(x), static_cast<U>(y)};
    }

    // These six exist only for floating-point numbers.
    Vector2(T radius, Angle direction);
    T length() const;
    Vector2 normalized() const;
    Angle angleTo(Vector2 other) const;
    Angle angle() const;
    Vector2 rotatedBy(Angle turn) const;

    constexpr T lengthSquared() const { return dot(*this); }
    constexpr Vector2 projectedOnto(Vector2 axis) const {
        return dot(axis) / axis.lengthSquared() * axis;
    }
    constexpr Vector2 perpendicular() const { return Vector2(-y, x); }
    constexpr T dot(Vector2 other) const { return x * other.x + y * other.y; }
    constexpr T cross(Vector2 other) const { return x * other.y - y * other.x; }
    constexpr Vector2 componentWiseMul(Vector2 other) const {
        return Vector2(x * other.x, y * other.y);
    }
    constexpr Vector2 componentWiseDiv(Vector2 other) const {
        return Vector2(x / other.x, y / other.y);
    }
#endif

    T x;
    T y;
};

using Vector2i = Vector2<int>;
using Vector2u = Vector2<unsigned int>;
using Vector2f = Vector2<float>;

template <typename T>
constexpr Vector2<T> operator-(priv::Passed<Vector2<T>> right) {
    return Vector2<T>(-right.x, -right.y);
}

template <typename T>
constexpr Vector2<T> operator+(priv::Passed<Vector2<T>> left, priv::Passed<Vector2<T>> right) {
    return Vector2<T>(left.x + right.x, left.y + right.y);
}

template <typename T>
constexpr Vector2<T> operator-(priv::Passed<Vector2<T>> left, priv::Passed<Vector2<T>> right) {
    return Vector2<T>(left.x - right.x, left.y - right.y);
}

template <typename T>
constexpr Vector2<T> operator*(priv::Passed<Vector2<T>> left, T right) {
    return Vector2<T>(left.x * right, left.y * right);
}

template <typename T>
constexpr Vector2<T> operator*(T left, priv::Passed<Vector2<T>> right) {
    return Vector2<T>(left * right.x, left * right.y);
}

template <typename T>
constexpr Vector2<T> operator/(priv::Passed<Vector2<T>> left, T right) {
    return Vector2<T>(left.x / right, left.y / right);
}

template <typename T>
constexpr Vector2<T>& operator+=(Vector2<T>& left, priv::Passed<Vector2<T>> right) {
    left.x += right.x;
    left.y += right.y;
    return left;
}

template <typename T>
constexpr Vector2<T>& operator-=(Vector2<T>& left, priv::Passed<Vector2<T>> right) {
    left.x -= right.x;
    left.y -= right.y;
    return left;
}

template <typename T>
constexpr Vector2<T>& operator*=(Vector2<T>& left, T right) {
    left.x *= right;
    left.y *= right;
    return left;
}

template <typename T>
constexpr Vector2<T>& operator/=(Vector2<T>& left, T right) {
    left.x /= right;
    left.y /= right;
    return left;
}

template <typename T>
constexpr bool operator==(priv::Passed<Vector2<T>> left, priv::Passed<Vector2<T>> right) {
    return left.x == right.x && left.y == right.y;
}

template <typename T>
constexpr bool operator!=(priv::Passed<Vector2<T>> left, priv::Passed<Vector2<T>> right) {
    return left.x != right.x || left.y != right.y;
}

} // namespace sf
