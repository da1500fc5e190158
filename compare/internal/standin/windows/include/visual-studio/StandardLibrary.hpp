// Where Microsoft's C++ library allows more than the standard, and what package project rewrites
// code to use.
#pragma once

#include <algorithm>
#include <exception>
#include <stdexcept>
#include <type_traits>
#include <utility>

namespace visual_studio {

// The type that size_t is in Visual Studio for x86 or for x64, if the other of the two is size_t
// here.
template <typename A, typename B>
using OtherSize = std::enable_if_t<std::is_same<A, std::size_t>::value &&
                                       (std::is_same<B, unsigned>::value ||
                                        std::is_same<B, unsigned long long>::value),
                                   B>;

// Without /permissive-, a temporary object binds to a reference that is not const.
template <typename T>
using Bound =
    std::conditional_t<std::is_class<T>::value && std::is_copy_constructible<T>::value, T&, T&&>;

template <typename T>
constexpr Bound<T> bindable(T&& value) {
    return static_cast<Bound<T>>(value);
}

// Microsoft has std::size before C++17.
template <typename Container>
constexpr auto size(const Container& container) {
    return container.size();
}

template <typename T, std::size_t count>
constexpr std::size_t size(const T (&)[count]) {
    return count;
}

// Runs a WinMain, wmain or their like, with no arguments on the command line.
template <typename Result, typename... Parameters>
int start(Result (*entry)(Parameters...)) {
    entry(Parameters{}...);
    return 0;
}

template <typename Instance, typename Letter>
int start(int (*entry)(Instance, Instance, Letter*, int)) {
    Letter commandLine[1] = {};
    return entry(nullptr, nullptr, commandLine, 1);
}

} // namespace visual_studio

namespace std {

// What std::exception("text") makes.
class exception_with_text : public exception {
public:
    exception_with_text() : text("Unknown exception") {}
    explicit exception_with_text(const char* message, int = 0) : text(message) {}
    exception_with_text(const exception& other) : text(other.what()) {}
    const char* what() const noexcept override { return text.what(); }

private:
    runtime_error text; // which can be copied without throwing
};

template <typename A, typename B>
constexpr visual_studio::OtherSize<A, B> min(const A& a, const B& b) {
    return a < b ? a : b;
}

template <typename A, typename B>
constexpr visual_studio::OtherSize<B, A> min(const A& a, const B& b) {
    return a < b ? a : b;
}

template <typename A, typename B>
constexpr visual_studio::OtherSize<A, B> max(const A& a, const B& b) {
    return a < b ? b : a;
}

template <typename A, typename B>
constexpr visual_studio::OtherSize<B, A> max(const A& a, const B& b) {
    return a < b ? b : a;
}

#if __cplusplus < 201703L
template <typename A, typename B>
constexpr bool is_same_v = is_same<A, B>::value;
template <typename Base, typename Derived>
constexpr bool is_base_of_v = is_base_of<Base, Derived>::value;
template <typename From, typename To>
constexpr bool is_convertible_v = is_convertible<From, To>::value;
template <typename T>
constexpr bool is_pointer_v = is_pointer<T>::value;
template <typename T>
constexpr bool is_integral_v = is_integral<T>::value;
template <typename T>
constexpr bool is_floating_point_v = is_floating_point<T>::value;
template <typename T>
constexpr bool is_arithmetic_v = is_arithmetic<T>::value;
#endif

} // namespace std
