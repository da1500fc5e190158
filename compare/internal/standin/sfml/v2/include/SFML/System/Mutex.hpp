#pragma once

#include <SFML/System/NonCopyable.hpp>

namespace sf {

// There is only one thread, so there is never anything to wait for.
class Mutex : NonCopyable {
public:
    Mutex();

    void lock();
    void unlock();
};

} // namespace sf
