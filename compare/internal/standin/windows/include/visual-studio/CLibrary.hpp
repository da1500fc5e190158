// Names that only Microsoft's C library has.
#pragma once

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <host/Desktop.hpp>
#include <string>

using errno_t = int;
using rsize_t = std::size_t;
using __time64_t = std::time_t;

#define _MAX_PATH 260
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define __min(a, b) (((a) < (b)) ? (a) : (b))
#define __max(a, b) (((a) > (b)) ? (a) : (b))
#define __FUNCSIG__ __PRETTY_FUNCTION__
#define __debugbreak() std::abort()

#define _snprintf snprintf
#define _vsnprintf vsnprintf
#define _stricmp strcasecmp
#define _strcmpi strcasecmp
#define _strnicmp strncasecmp
#define _atoi64 atoll
#define _time64 ::time
#define _isnan std::isnan
#define _finite std::isfinite
#define _hypot ::hypot
#define _hypotf ::hypotf
#define _copysign ::copysign

// The notes on parameters that Visual Studio's own templates have.
#define _In_
#define _In_opt_
#define _Inout_
#define _Out_
#define _Use_decl_annotations_

inline int stricmp(const char* left, const char* right) {
    return strcasecmp(left, right);
}

inline void _sleep(unsigned long milliseconds) {
    host::sleep(static_cast<long long>(milliseconds) * 1000);
}

inline char* _strdup(const char* text) {
    return std::strcpy(static_cast<char*>(std::malloc(std::strlen(text) + 1)), text);
}

// Only base 10 has a minus sign.
inline char* _itoa(int value, char* text, int base) {
    const bool hasSign = base == 10 && value < 0;
    unsigned left = hasSign ? -static_cast<unsigned>(value) : value;
    std::string digits;
    do {
        digits.insert(0, 1, "0123456789abcdefghijklmnopqrstuvwxyz"[left % base]);
        left /= base;
    } while (left != 0);
    return std::strcpy(text, digits.insert(0, hasSign ? "-" : "").c_str());
}

inline char* itoa(int value, char* text, int base) {
    return _itoa(value, text, base);
}

inline char* _ltoa(long value, char* text, int base) {
    return _itoa(static_cast<int>(value), text, base);
}
