// Libraries use these for their errors. A game may set a jump here, but not make one.
#pragma once

#include <host/Desktop.hpp>

using jmp_buf = int[1];

#define setjmp(place) 0

[[noreturn]] inline void longjmp(jmp_buf, int) {
    host::unsupported("longjmp");
}
