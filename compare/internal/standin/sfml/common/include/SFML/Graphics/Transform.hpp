#pragma once

#include <SFML/Graphics/Rect.hpp>
#include <SFML/Private/Rotation.hpp>
#include <SFML/System/Vector2.hpp>

namespace sf {

// A 3x3 matrix, kept as OpenGL's 4x4 one, column by column.
class Transform {
public:
    constexpr Transform() = default;
    constexpr Transform(float a00, float a01, float a02, float a10, float a11, float a12, float a20,
                        float a21, float a22)
        : m_matrix{a00, a10, 0, a20, a01, a11, 0, a21, 0, 0, 1, 0, a02, a12, 0, a22} {}

    const float* getMatrix() const;
    Transform getInverse() const;
    Vector2f transformPoint(priv::Passed<Vector2f> point) const;
    FloatRect transformRect(const FloatRect& rectangle) const;

    Transform& combine(const Transform& other);
    Transform& translate(priv::Passed<Vector2f> offset);
    Transform& rotate(priv::Rotation angle);
    Transform& rotate(priv::Rotation angle, priv::Passed<Vector2f> center);
    Transform& scale(priv::Passed<Vector2f> factors);
    Transform& scale(priv::Passed<Vector2f> factors, priv::Passed<Vector2f> center);

#if SFML_VERSION_MAJOR == 2
    Vector2f transformPoint(float x, float y) const;
    Transform& translate(float x, float y);
    Transform& rotate(float angle, float centerX, float centerY);
    Transform& scale(float scaleX, float scaleY);
    Transform& scale(float scaleX, float scaleY, float centerX, float centerY);
#endif

    static const Transform Identity;

private:
    float at(int row, int column) const;

    // NOLINTNEXTLINE(modernize-avoid-c-arrays): it spares every game the header <array>.
    float m_matrix[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
};

Transform operator*(const Transform& left, const Transform& right);
Transform& operator*=(Transform& left, const Transform& right);
Vector2f operator*(const Transform& left, priv::Passed<Vector2f> right);
bool operator==(const Transform& left, const Transform& right);
bool operator!=(const Transform& left, const Transform& right);

} // namespace sf
