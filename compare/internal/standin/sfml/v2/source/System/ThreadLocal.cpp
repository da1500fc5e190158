#include <SFML/System/ThreadLocal.hpp>

namespace sf {

ThreadLocal::ThreadLocal(void* value) : m_value(value) {}

void ThreadLocal::setValue(void* value) {
    m_value = value;
}

void* ThreadLocal::getValue() const {
    return m_value;
}

} // namespace sf
