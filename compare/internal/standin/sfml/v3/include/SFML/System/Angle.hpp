#pragma once

namespace sf {

class Angle {
public:
    constexpr Angle() = default;

    constexpr float asDegrees() const { return m_radians * (180 / halfTurn); }
    constexpr float asRadians() const { return m_radians; }
    constexpr Angle wrapSigned() const {
        return Angle(wrap(m_radians + halfTurn, 2 * halfTurn) - halfTurn);
    }
    constexpr Angle wrapUnsigned() const { return Angle(wrap(m_radians, 2 * halfTurn)); }

    static const Angle Zero;

private:
    friend constexpr Angle degrees(float angle);
    friend constexpr Angle radians(float angle);
    friend constexpr Angle operator%(Angle left, Angle right);

    static constexpr float halfTurn = 3.14159265358979F;

    // The remainder, which is never negative.
    static constexpr float wrap(float value, float period) {
        const float rest = value - static_cast<float>(static_cast<int>(value / period)) * period;
        return rest < 0 ? rest + period : rest;
    }

    constexpr explicit Angle(float inRadians) : m_radians(inRadians) {}

    float m_radians = 0;
};

inline constexpr Angle Angle::Zero;

constexpr Angle degrees(float angle) {
    return Angle(angle * (Angle::halfTurn / 180));
}
constexpr Angle radians(float angle) {
    return Angle(angle);
}

constexpr bool operator==(Angle left, Angle right) {
    return left.asRadians() == right.asRadians();
}
constexpr bool operator!=(Angle left, Angle right) {
    return left.asRadians() != right.asRadians();
}
constexpr bool operator<(Angle left, Angle right) {
    return left.asRadians() < right.asRadians();
}
constexpr bool operator>(Angle left, Angle right) {
    return left.asRadians() > right.asRadians();
}
constexpr bool operator<=(Angle left, Angle right) {
    return left.asRadians() <= right.asRadians();
}
constexpr bool operator>=(Angle left, Angle right) {
    return left.asRadians() >= right.asRadians();
}

constexpr Angle operator-(Angle right) {
    return radians(-right.asRadians());
}
constexpr Angle operator+(Angle left, Angle right) {
    return radians(left.asRadians() + right.asRadians());
}
constexpr Angle operator-(Angle left, Angle right) {
    return radians(left.asRadians() - right.asRadians());
}
constexpr Angle operator*(Angle left, float right) {
    return radians(left.asRadians() * right);
}
constexpr Angle operator*(float left, Angle right) {
    return right * left;
}
constexpr Angle operator/(Angle left, float right) {
    return radians(left.asRadians() / right);
}
constexpr float operator/(Angle left, Angle right) {
    return left.asRadians() / right.asRadians();
}
constexpr Angle operator%(Angle left, Angle right) {
    return radians(Angle::wrap(left.asRadians(), right.asRadians()));
}

constexpr Angle& operator+=(Angle& left, Angle right) {
    return left = left + right;
}
constexpr Angle& operator-=(Angle& left, Angle right) {
    return left = left - right;
}
constexpr Angle& operator*=(Angle& left, float right) {
    return left = left * right;
}
constexpr Angle& operator/=(Angle& left, float right) {
    return left = left / right;
}
constexpr Angle& operator%=(Angle& left, Angle right) {
    return left = left % right;
}

namespace Literals {

constexpr Angle operator""_deg(long double angle) {
    return degrees(static_cast<float>(angle));
}
constexpr Angle operator""_deg(unsigned long long angle) {
    return degrees(static_cast<float>(angle));
}
constexpr Angle operator""_rad(long double angle) {
    return radians(static_cast<float>(angle));
}
constexpr Angle operator""_rad(unsigned long long angle) {
    return radians(static_cast<float>(angle));
}

} // namespace Literals

} // namespace sf
