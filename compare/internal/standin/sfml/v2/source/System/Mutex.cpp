#include <SFML/System/Mutex.hpp>

namespace sf {

Mutex::Mutex() = default;

void Mutex::lock() {}

void Mutex::unlock() {}

} // namespace sf
