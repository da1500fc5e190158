#pragma once

#include <type_traits>
#include <utility>

namespace sf {

namespace priv {

// One function object that has the overloads of several.
template <typename... Each>
struct Handlers : Each... {
    using Each::operator()...;
};

template <typename Handler>
Handler asObject(Handler handler) {
    return handler;
}

template <typename Result, typename Argument>
auto asObject(Result (*function)(Argument)) {
    return [function](Argument event) { function(event); };
}

// A handler that the caller keeps is called in place, so that it keeps what it counts.
template <typename Handler>
auto borrow(Handler&& handler) {
    if constexpr (std::is_lvalue_reference_v<Handler> &&
                  std::is_class_v<std::remove_reference_t<Handler>>) {
        return [&handler](auto& event) -> decltype(handler(event)) { return handler(event); };
    } else {
        return asObject(std::forward<Handler>(handler));
    }
}

template <typename... Each>
auto combineHandlers(Each&&... handlers) {
    return Handlers<decltype(borrow(std::forward<Each>(handlers)))...>{
        borrow(std::forward<Each>(handlers))...};
}

} // namespace priv

} // namespace sf
