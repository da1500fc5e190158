#include <SFML/System/Lock.hpp>

namespace sf {

Lock::Lock(Mutex& mutex) : m_mutex(mutex) {
    m_mutex.lock();
}

Lock::~Lock() {
    m_mutex.unlock();
}

} // namespace sf
