#include <SFML/System/Thread.hpp>

#include <host/Desktop.hpp>

namespace sf {

void Thread::launch() {
    host::unsupported("sf::Thread");
}

void Thread::wait() {}

void Thread::terminate() {}

} // namespace sf
