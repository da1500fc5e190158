#pragma once

#include <typeinfo>

namespace runtime {

// An exception on its way. The object that was thrown stands just after it.
struct alignas(16) Thrown {
    const std::type_info* type;
    void* (*destroy)(void*);
    void* asCaught; // the part of the object that the catch block asked for
    Thrown* outer;  // the one that was being handled when this one was caught
    int handlers;   // the catch blocks that it is in
    bool isRethrown;

    void* object() { return this + 1; }
};

// If the handler's type catches the thrown one, this moves `object` to the part that it gets.
bool canCatch(const std::type_info& handler, const std::type_info& thrown, void*& object);

} // namespace runtime
