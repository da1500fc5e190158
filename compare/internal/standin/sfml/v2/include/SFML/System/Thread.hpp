#pragma once

#include <SFML/System/NonCopyable.hpp>

namespace sf {

// A thread can be made, but not launched: the sandbox has only one.
class Thread : NonCopyable {
public:
    template <typename Function>
    Thread(Function /*function*/) {}

    template <typename Function, typename Argument>
    Thread(Function /*function*/, Argument /*argument*/) {}

    void launch();
    void wait();
    void terminate();
};

} // namespace sf
