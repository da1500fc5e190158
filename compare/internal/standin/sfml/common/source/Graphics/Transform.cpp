#include <SFML/Graphics/Transform.hpp>

#include <cmath>

namespace sf {

const float* Transform::getMatrix() const {
    return m_matrix;
}

Transform Transform::getInverse() const {
    // Taking the other rows and columns in a cycle gives each cofactor its sign.
    const auto cofactor = [this](int row, int column) {
        const int up = (row + 1) % 3;
        const int down = (row + 2) % 3;
        const int left = (column + 1) % 3;
        const int right = (column + 2) % 3;
        return at(up, left) * at(down, right) - at(up, right) * at(down, left);
    };
    const float determinant =
        at(0, 0) * cofactor(0, 0) + at(1, 0) * cofactor(1, 0) + at(2, 0) * cofactor(2, 0);
    if (determinant == 0) {
        return Identity;
    }
    const auto cell = [&](int i, int j) { return cofactor(j, i) / determinant; };
    return {cell(0, 0), cell(0, 1), cell(0, 2), cell(1, 0), cell(1, 1),
            cell(1, 2), cell(2, 0), cell(2, 1), cell(2, 2)};
}

Vector2f Transform::transformPoint(priv::Passed<Vector2f> point) const {
    return {at(0, 0) * point.x + at(0, 1) * point.y + at(0, 2),
            at(1, 0) * point.x + at(1, 1) * point.y + at(1, 2)};
}

FloatRect Transform::transformRect(const FloatRect& rectangle) const {
    const Vector2f near = priv::cornerOf(rectangle);
    const Vector2f far = near + priv::sizeOf(rectangle);
    Vector2f least = transformPoint(near);
    Vector2f most = least;
    const auto include = [&](Vector2f corner) {
        const Vector2f point = transformPoint(corner);
        least = {point.x < least.x ? point.x : least.x, point.y < least.y ? point.y : least.y};
        most = {point.x > most.x ? point.x : most.x, point.y > most.y ? point.y : most.y};
    };
    include({near.x, far.y});
    include({far.x, near.y});
    include(far);
    return {least, most - least};
}

Transform& Transform::combine(const Transform& other) {
    const auto cell = [&](int row, int column) {
        return at(row, 0) * other.at(0, column) + at(row, 1) * other.at(1, column) +
               at(row, 2) * other.at(2, column);
    };
    return *this = {cell(0, 0), cell(0, 1), cell(0, 2), cell(1, 0), cell(1, 1),
                    cell(1, 2), cell(2, 0), cell(2, 1), cell(2, 2)};
}

Transform& Transform::translate(priv::Passed<Vector2f> offset) {
    return combine({1, 0, offset.x, 0, 1, offset.y, 0, 0, 1});
}

Transform& Transform::rotate(priv::Rotation angle) {
    return rotate(angle, Vector2f());
}

Transform& Transform::rotate(priv::Rotation angle, priv::Passed<Vector2f> center) {
    const float cosine = std::cos(priv::toRadians(angle));
    const float sine = std::sin(priv::toRadians(angle));
    const Vector2f shift(center.x * (1 - cosine) + center.y * sine,
                         center.y * (1 - cosine) - center.x * sine);
    return combine({cosine, -sine, shift.x, sine, cosine, shift.y, 0, 0, 1});
}

Transform& Transform::scale(priv::Passed<Vector2f> factors) {
    return scale(factors, Vector2f());
}

Transform& Transform::scale(priv::Passed<Vector2f> factors, priv::Passed<Vector2f> center) {
    const Vector2f shift(center.x * (1 - factors.x), center.y * (1 - factors.y));
    return combine({factors.x, 0, shift.x, 0, factors.y, shift.y, 0, 0, 1});
}

#if SFML_VERSION_MAJOR == 2
Vector2f Transform::transformPoint(float x, float y) const {
    return transformPoint({x, y});
}

Transform& Transform::translate(float x, float y) {
    return translate({x, y});
}

Transform& Transform::rotate(float angle, float centerX, float centerY) {
    return rotate(angle, {centerX, centerY});
}

Transform& Transform::scale(float scaleX, float scaleY) {
    return scale({scaleX, scaleY});
}

Transform& Transform::scale(float scaleX, float scaleY, float centerX, float centerY) {
    return scale({scaleX, scaleY}, {centerX, centerY});
}
#endif

const Transform Transform::Identity;

float Transform::at(int row, int column) const {
    return m_matrix[(column == 2 ? 12 : 4 * column) + (row == 2 ? 3 : row)];
}

Transform operator*(const Transform& left, const Transform& right) {
    return Transform(left).combine(right);
}

Transform& operator*=(Transform& left, const Transform& right) {
    return left.combine(right);
}

Vector2f operator*(const Transform& left, priv::Passed<Vector2f> right) {
    return left.transformPoint(right);
}

bool operator==(const Transform& left, const Transform& right) {
    return std::equal(left.getMatrix(), left.getMatrix() + 16, right.getMatrix());
}

bool operator!=(const Transform& left, const Transform& right) {
    return !(left == right);
}

} // namespace sf
