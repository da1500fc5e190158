#pragma once

#include <SFML/Graphics/Color.hpp>
#include <SFML/Graphics/Transform.hpp>
#include <SFML/System/Vector2.hpp>
#include <SFML/System/Vector3.hpp>

#include <algorithm>
#include <type_traits>

namespace sf {

namespace priv {

template <std::size_t Columns, std::size_t Rows>
struct Matrix {
    explicit Matrix(const float* numbers) { std::copy_n(numbers, Columns * Rows, array); }

    Matrix(const Transform& transform) {
        // A 3x3 matrix leaves out the third row and column, which are for depth.
        const auto from = [](std::size_t index) { return Rows == 3 && index == 2 ? 3 : index; };
        for (std::size_t i = 0; i < Columns * Rows; ++i) {
            array[i] = transform.getMatrix()[4 * from(i / Rows) + from(i % Rows)];
        }
    }

    float array[Columns * Rows]{}; // NOLINT(modernize-avoid-c-arrays): SFML's own type
};

template <typename T>
struct Vector4 {
    constexpr Vector4() = default;
    constexpr Vector4(T x, T y, T z, T w) : x(x), y(y), z(z), w(w) {}
    constexpr Vector4(Color color)
        : x(channel(color.r)), y(channel(color.g)), z(channel(color.b)), w(channel(color.a)) {}

    template <typename U>
    constexpr explicit Vector4(const Vector4<U>& other)
        : Vector4(static_cast<T>(other.x), static_cast<T>(other.y), static_cast<T>(other.z),
                  static_cast<T>(other.w)) {}

    T x{}, y{}, z{}, w{};

private:
    static constexpr T channel(T value) {
        return std::is_floating_point<T>::value ? value / 255 : value;
    }
};

} // namespace priv

namespace Glsl {

using Vec2 = Vector2<float>;
using Ivec2 = Vector2<int>;
using Bvec2 = Vector2<bool>;
using Vec3 = Vector3<float>;
using Ivec3 = Vector3<int>;
using Bvec3 = Vector3<bool>;
using Vec4 = priv::Vector4<float>;
using Ivec4 = priv::Vector4<int>;
using Bvec4 = priv::Vector4<bool>;
using Mat3 = priv::Matrix<3, 3>;
using Mat4 = priv::Matrix<4, 4>;

} // namespace Glsl

} // namespace sf
