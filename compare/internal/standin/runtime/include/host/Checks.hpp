// What the runtime tells missile-compare about a game's faults. Package machine has the other side.
#pragma once

#include "Import.hpp"

namespace host {

enum class Fault {
    NullPointer = 0,
    UseAfterDelete = 1,
    OutOfRange = 2,
    DoubleDelete = 3,
    BadDelete = 4,
    PureVirtualCall = 5,
    FailedCheck = 6, // the detail is the check's own message
    Abort = 7,
    Terminate = 8, // an exception got where none may be
    Undefined = 9, // the detail says what. It need do no visible harm.
    DestroyedFont = 10,
};

// Returns if the game can go on, so that one fault does not hide all else.
HOST_IMPORT(checks, fault) void fault(Fault kind, const char* detail);

// The type's name is mangled, and the message may be null.
HOST_IMPORT(checks, throwing) void throwing(const char* type, const char* message);

// Names a block that is still allocated when the program has ended. The oldest comes first.
HOST_IMPORT(checks, leak) void leak(int line, unsigned size);
HOST_IMPORT(checks, leaksCounted) void leaksCounted();

HOST_IMPORT(checks, outOfMemory) [[noreturn]] void outOfMemory();

// Package instrument makes the game call this after each so many steps of work.
HOST_IMPORT(checks, refuel) void refuel();

} // namespace host
