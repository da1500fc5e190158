#include <SFML/System/Vector2.hpp>

#include <cmath>

namespace sf {

template <typename T>
Vector2<T>::Vector2(T radius, Angle direction)
    : x(radius * static_cast<T>(std::cos(direction.asRadians()))),
      y(radius * static_cast<T>(std::sin(direction.asRadians()))) {}

template <typename T>
T Vector2<T>::length() const {
    return std::sqrt(lengthSquared());
}

template <typename T>
Vector2<T> Vector2<T>::normalized() const {
    return *this / length();
}

template <typename T>
Angle Vector2<T>::angleTo(Vector2 other) const {
    return radians(static_cast<float>(std::atan2(cross(other), dot(other))));
}

template <typename T>
Angle Vector2<T>::angle() const {
    return radians(static_cast<float>(std::atan2(y, x)));
}

template <typename T>
Vector2<T> Vector2<T>::rotatedBy(Angle turn) const {
    const Vector2 unit(1, turn);
    return unit.x * *this + unit.y * perpendicular();
}

template class Vector2<float>;
template class Vector2<double>;
template class Vector2<long double>;

} // namespace sf
