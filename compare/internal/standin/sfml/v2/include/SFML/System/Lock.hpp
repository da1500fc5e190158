#pragma once

#include <SFML/System/Mutex.hpp>

namespace sf {

class Lock : NonCopyable {
public:
    explicit Lock(Mutex& mutex);
    ~Lock();

private:
    Mutex& m_mutex;
};

} // namespace sf
