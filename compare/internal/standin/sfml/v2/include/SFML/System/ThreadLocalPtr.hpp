#pragma once

#include <SFML/System/ThreadLocal.hpp>

namespace sf {

template <typename T>
class ThreadLocalPtr : private ThreadLocal {
public:
    ThreadLocalPtr(T* value = nullptr) : ThreadLocal(value) {}

    operator T*() const { return static_cast<T*>(getValue()); }
    T& operator*() const { return *operator->(); }
    T* operator->() const { return static_cast<T*>(getValue()); }

    ThreadLocalPtr& operator=(T* value) {
        setValue(value);
        return *this;
    }

    ThreadLocalPtr& operator=(const ThreadLocalPtr& right) {
        setValue(right.getValue());
        return *this;
    }
};

} // namespace sf
