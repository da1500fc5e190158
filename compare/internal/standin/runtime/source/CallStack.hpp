// Which of the student's functions are running. Package instrument adds the calls that keep this
// up to date, and package machine reads it: a change here is a change there.
#pragma once

#include <cstdint>

namespace runtime {

struct Call {
    int function;
    const void* object; // the first argument, which in a method is `this`
    std::uintptr_t stackPointer;
    int callersLine;
};

struct CallStack {
    static constexpr unsigned mostCalls = 256;
    static constexpr unsigned mostRecent = 16;

    int line; // the number of the student's line that is running
    unsigned depth;
    unsigned callsMade;
    Call recent[mostRecent]; // a ring, whose next place is callsMade % mostRecent
    Call calls[mostCalls];   // the outermost first
};

extern "C" CallStack callStack;

} // namespace runtime
