#pragma once

#include <random>
#include <type_traits>

namespace skyfall::util {

template <typename T>
[[nodiscard]] T between(T low, T high) {
    static std::mt19937 engine{std::random_device{}()};
    if constexpr (std::is_integral_v<T>)
        return std::uniform_int_distribution<T>{low, high}(engine);
    else
        return std::uniform_real_distribution<T>{low, high}(engine);
}

}  // namespace skyfall::util
