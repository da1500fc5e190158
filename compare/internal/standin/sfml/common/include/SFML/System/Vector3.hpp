#pragma once

#include <SFML/Config.hpp>

namespace sf {

template <typename T>
class Vector3 {
public:
    constexpr Vector3() : x(), y(), z() {}
    constexpr Vector3(T x, T y, T z) : x(x), y(y), z(z) {}

#if SFML_VERSION_MAJOR == 2
    template <typename U>
    constexpr explicit Vector3(const Vector3<U>& other)
        : x(static_cast<T>(other.x)), y(static_cast<T>(other.y)), z(static_cast<T>(other.z)) {}
#else
    template <typename U>
    constexpr explicit operator Vector3<U>() const {
        return {static_cast<U>(x), static_cast<U>(y), static_cast<U>(z)};
    }

    T length() const { return static_cast<T>(__builtin_sqrt(lengthSquared())); }
    Vector3 normalized() const { return *this / length(); }
    constexpr T lengthSquared() const { return dot(*this); }
    constexpr T dot(const Vector3& other) const { return x * other.x + y * other.y + z * other.z; }
    constexpr Vector3 cross(const Vector3& other) const {
        return Vector3(y * other.z - z * other.y, z * other.x - x * other.z,
                       x * other.y - y * other.x);
    }
    constexpr Vector3 componentWiseMul(const Vector3& other) const {
        return Vector3(x * other.x, y * other.y, z * other.z);
    }
    constexpr Vector3 componentWiseDiv(const Vector3& other) const {
        return Vector3(x / other.x, y / other.y, z / other.z);
    }
#endif

    T x;
    T y;
    T z;
};

using Vector3i = Vector3<int>;
using Vector3f = Vector3<float>;
#if SFML_VERSION_MAJOR >= 3
using Vector3u = Vector3<unsigned int>;
#endif

template <typename T>
constexpr Vector3<T> operator-(const Vector3<T>& right) {
    return Vector3<T>(-right.x, -right.y, -right.z);
}

template <typename T>
constexpr Vector3<T> operator+(const Vector3<T>& left, const Vector3<T>& right) {
    return Vector3<T>(left.x + right.x, left.y + right.y, left.z + right.z);
}

template <typename T>
constexpr Vector3<T> operator-(const Vector3<T>& left, const Vector3<T>& right) {
    return Vector3<T>(left.x - right.x, left.y - right.y, left.z - right.z);
}

template <typename T>
constexpr Vector3<T> operator*(const Vector3<T>& left, T right) {
    return Vector3<T>(left.x * right, left.y * right, left.z * right);
}

template <typename T>
constexpr Vector3<T> operator*(T left, const Vector3<T>& right) {
    return right * left;
}

template <typename T>
constexpr Vector3<T> operator/(const Vector3<T>& left, T right) {
    return Vector3<T>(left.x / right, left.y / right, left.z / right);
}

template <typename T>
constexpr Vector3<T>& operator+=(Vector3<T>& left, const Vector3<T>& right) {
    return left = left + right;
}

template <typename T>
constexpr Vector3<T>& operator-=(Vector3<T>& left, const Vector3<T>& right) {
    return left = left - right;
}

template <typename T>
constexpr Vector3<T>& operator*=(Vector3<T>& left, T right) {
    return left = left * right;
}

template <typename T>
constexpr Vector3<T>& operator/=(Vector3<T>& left, T right) {
    return left = left / right;
}

template <typename T>
constexpr bool operator==(const Vector3<T>& left, const Vector3<T>& right) {
    return left.x == right.x && left.y == right.y && left.z == right.z;
}

template <typename T>
constexpr bool operator!=(const Vector3<T>& left, const Vector3<T>& right) {
    return !(left == right);
}

} // namespace sf
