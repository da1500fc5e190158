#include "CallStack.hpp"

#include <host/Checks.hpp>

namespace runtime {

CallStack callStack;

// Calls are told apart by their stack pointers, since an exception leaves some with no goodbye.
static void dropCallsFrom(std::uintptr_t stackPointer) {
    while (callStack.depth > 0 &&
           callStack.calls[callStack.depth - 1].stackPointer <= stackPointer) {
        callStack.line = callStack.calls[--callStack.depth].callersLine;
    }
}

extern "C" {

[[clang::export_name("enterFunction")]]
void enterFunction(int function, const void* object, std::uintptr_t stackPointer) {
    const Call call{function, object, stackPointer, callStack.line};
    dropCallsFrom(stackPointer);
    callStack.recent[callStack.callsMade++ % CallStack::mostRecent] = call;
    if (callStack.depth < CallStack::mostCalls) {
        callStack.calls[callStack.depth++] = call;
    }
}

[[clang::export_name("leaveFunction")]]
void leaveFunction(std::uintptr_t stackPointer) {
    dropCallsFrom(stackPointer);
}

[[clang::export_name("refuel")]]
void refuel() {
    host::refuel();
}
}

} // namespace runtime
