#pragma once

#include <SFML/System/NonCopyable.hpp>

namespace sf {

class ThreadLocal : NonCopyable {
public:
    ThreadLocal(void* value = nullptr);

    void setValue(void* value);
    void* getValue() const;

private:
    void* m_value;
};

} // namespace sf
