// Files by name, and the console's mode, which makes no difference here.
#pragma once

#include <cstdio>

#define _O_TEXT 0x4000
#define _O_BINARY 0x8000
#define _O_WTEXT 0x10000
#define _O_U16TEXT 0x20000
#define _O_U8TEXT 0x40000
#define _fileno fileno

int _access(const char* path, int mode) asm("access");
int _unlink(const char* path) asm("unlink");

inline int _setmode(int, int) {
    return _O_TEXT;
}
