#pragma once

#include <SFML/Config.hpp>

#if SFML_VERSION_MAJOR >= 3
#include <chrono>
#endif

namespace sf {

class Time {
public:
    constexpr Time() = default;
#if SFML_VERSION_MAJOR >= 3
    template <typename Rep, typename Period>
    constexpr Time(const std::chrono::duration<Rep, Period>& duration)
        : m_microseconds(std::chrono::microseconds(duration).count()) {}

    template <typename Rep, typename Period>
    constexpr operator std::chrono::duration<Rep, Period>() const {
        return toDuration();
    }

    constexpr std::chrono::microseconds toDuration() const {
        return std::chrono::microseconds(m_microseconds);
    }
#endif

    constexpr float asSeconds() const { return static_cast<float>(m_microseconds) / 1e6F; }
    constexpr std::int32_t asMilliseconds() const {
        return static_cast<std::int32_t>(m_microseconds / 1000);
    }
    constexpr std::int64_t asMicroseconds() const { return m_microseconds; }

    static const Time Zero;

private:
    friend constexpr Time microseconds(std::int64_t amount);

    std::int64_t m_microseconds = 0;
};

#if SFML_VERSION_MAJOR >= 3
inline constexpr Time Time::Zero;
#endif

constexpr Time microseconds(std::int64_t amount) {
    Time time;
    time.m_microseconds = amount;
    return time;
}
constexpr Time milliseconds(std::int32_t amount) {
    return microseconds(std::int64_t{amount} * 1000);
}
constexpr Time seconds(float amount) {
    return microseconds(static_cast<std::int64_t>(amount * 1e6F));
}

constexpr bool operator==(Time left, Time right) {
    return left.asMicroseconds() == right.asMicroseconds();
}
constexpr bool operator!=(Time left, Time right) {
    return !(left == right);
}
constexpr bool operator<(Time left, Time right) {
    return left.asMicroseconds() < right.asMicroseconds();
}
constexpr bool operator>(Time left, Time right) {
    return right < left;
}
constexpr bool operator<=(Time left, Time right) {
    return !(right < left);
}
constexpr bool operator>=(Time left, Time right) {
    return !(left < right);
}

constexpr Time operator-(Time right) {
    return microseconds(-right.asMicroseconds());
}
constexpr Time operator+(Time left, Time right) {
    return microseconds(left.asMicroseconds() + right.asMicroseconds());
}
constexpr Time operator-(Time left, Time right) {
    return microseconds(left.asMicroseconds() - right.asMicroseconds());
}
constexpr Time operator*(Time left, float right) {
    return seconds(left.asSeconds() * right);
}
constexpr Time operator*(Time left, std::int64_t right) {
    return microseconds(left.asMicroseconds() * right);
}
constexpr Time operator*(float left, Time right) {
    return right * left;
}
constexpr Time operator*(std::int64_t left, Time right) {
    return right * left;
}
constexpr Time operator/(Time left, float right) {
    return seconds(left.asSeconds() / right);
}
constexpr Time operator/(Time left, std::int64_t right) {
    return microseconds(left.asMicroseconds() / right);
}
constexpr float operator/(Time left, Time right) {
    return left.asSeconds() / right.asSeconds();
}
constexpr Time operator%(Time left, Time right) {
    return microseconds(left.asMicroseconds() % right.asMicroseconds());
}

constexpr Time& operator+=(Time& left, Time right) {
    return left = left + right;
}
constexpr Time& operator-=(Time& left, Time right) {
    return left = left - right;
}
constexpr Time& operator*=(Time& left, float right) {
    return left = left * right;
}
constexpr Time& operator*=(Time& left, std::int64_t right) {
    return left = left * right;
}
constexpr Time& operator/=(Time& left, float right) {
    return left = left / right;
}
constexpr Time& operator/=(Time& left, std::int64_t right) {
    return left = left / right;
}
constexpr Time& operator%=(Time& left, Time right) {
    return left = left % right;
}

} // namespace sf
