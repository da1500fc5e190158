// Microsoft's functions that end in _s. As there, a text that does not fit stops the program.
#pragma once

#include "CLibrary.hpp"

#include <cerrno>
#include <cstdarg>
#include <type_traits>
#include <vector>

#define _TRUNCATE (static_cast<std::size_t>(-1))
#define printf_s printf
#define fprintf_s fprintf
#define wprintf_s wprintf
#define strtok_s strtok_r
#define strnlen_s strnlen

namespace visual_studio {

inline void requireRoom(bool hasRoom) {
    if (!hasRoom) {
        std::abort();
    }
}

// A format of scanf_s has a size after each text, where that of scanf has none.
template <typename Target>
void addTarget(std::vector<void*>& targets, Target* target) {
    targets.push_back(target);
}

inline void addTarget(std::vector<void*>&, std::size_t) {}

// In WebAssembly, a va_list of pointers is an array of them.
template <typename... Arguments>
std::vector<void*> targetsOf(Arguments... arguments) {
    std::vector<void*> targets;
    (addTarget(targets, arguments), ...);
    return targets;
}

} // namespace visual_studio

template <typename... Arguments>
int sscanf_s(const char* text, const char* format, Arguments... arguments) {
    return std::vsscanf(text, format, visual_studio::targetsOf(arguments...).data());
}

template <typename... Arguments>
int fscanf_s(std::FILE* file, const char* format, Arguments... arguments) {
    return std::vfscanf(file, format, visual_studio::targetsOf(arguments...).data());
}

template <typename... Arguments>
int scanf_s(const char* format, Arguments... arguments) {
    return fscanf_s(stdin, format, arguments...);
}

inline int vsprintf_s(char* text, std::size_t size, const char* format, std::va_list arguments) {
    const int length = std::vsnprintf(text, size, format, arguments);
    visual_studio::requireRoom(length < static_cast<int>(size));
    return length;
}

template <typename... Arguments>
int sprintf_s(char* text, std::size_t size, const char* format, Arguments... arguments) {
    const int length = std::snprintf(text, size, format, arguments...);
    visual_studio::requireRoom(length < static_cast<int>(size));
    return length;
}

template <typename... Arguments>
int swprintf_s(wchar_t* text, std::size_t size, const wchar_t* format, Arguments... arguments) {
    return std::swprintf(text, size, format, arguments...);
}

template <typename... Arguments>
int _snprintf_s(char* text, std::size_t size, std::size_t most, const char* format,
                Arguments... arguments) {
    return std::snprintf(text, most < size ? most + 1 : size, format, arguments...);
}

inline errno_t strncpy_s(char* to, std::size_t size, const char* from, std::size_t most) {
    const std::size_t length = strnlen(from, most == _TRUNCATE ? size - 1 : most);
    visual_studio::requireRoom(length < size);
    std::memmove(to, from, length);
    to[length] = '\0';
    return 0;
}

inline errno_t strncat_s(char* to, std::size_t size, const char* from, std::size_t most) {
    return strncpy_s(to + std::strlen(to), size - std::strlen(to), from, most);
}

inline errno_t strcpy_s(char* to, std::size_t size, const char* from) {
    return strncpy_s(to, size, from, size);
}

inline errno_t strcat_s(char* to, std::size_t size, const char* from) {
    return strncat_s(to, size, from, size);
}

inline errno_t wcscpy_s(wchar_t* to, std::size_t size, const wchar_t* from) {
    visual_studio::requireRoom(std::wcslen(from) < size);
    std::wcscpy(to, from);
    return 0;
}

inline errno_t memcpy_s(void* to, std::size_t size, const void* from, std::size_t count) {
    visual_studio::requireRoom(count <= size);
    std::memmove(to, from, count);
    return 0;
}

inline errno_t _itoa_s(int value, char* text, std::size_t size, int base) {
    char digits[34];
    return strcpy_s(text, size, _itoa(value, digits, base));
}

inline errno_t fopen_s(std::FILE** file, const char* path, const char* mode) {
    *file = std::fopen(path, mode);
    return *file == nullptr ? errno : 0;
}

// Only a console is ever opened again, and the game has one already.
inline errno_t freopen_s(std::FILE** file, const char*, const char*, std::FILE* stream) {
    *file = stream;
    return 0;
}

inline std::size_t fread_s(void* to, std::size_t size, std::size_t each, std::size_t count,
                           std::FILE* file) {
    visual_studio::requireRoom(each * count <= size);
    return std::fread(to, each, count, file);
}

inline errno_t localtime_s(std::tm* parts, const std::time_t* time) {
    return localtime_r(time, parts) != nullptr ? 0 : EINVAL;
}

inline errno_t gmtime_s(std::tm* parts, const std::time_t* time) {
    return gmtime_r(time, parts) != nullptr ? 0 : EINVAL;
}

inline errno_t asctime_s(char* text, std::size_t size, const std::tm* parts) {
    return strcpy_s(text, size, std::asctime(parts));
}

inline errno_t ctime_s(char* text, std::size_t size, const std::time_t* time) {
    return strcpy_s(text, size, std::ctime(time));
}

inline errno_t strerror_s(char* text, std::size_t size, int error) {
    return strncpy_s(text, size, std::strerror(error), _TRUNCATE);
}

inline errno_t rand_s(unsigned* value) {
    *value = arc4random();
    return 0;
}

inline errno_t _dupenv_s(char** copy, std::size_t* size, const char* name) {
    const char* value = std::getenv(name);
    *copy = value == nullptr ? nullptr : _strdup(value);
    if (size != nullptr) {
        *size = value == nullptr ? 0 : std::strlen(value) + 1;
    }
    return 0;
}

inline errno_t getenv_s(std::size_t* needed, char* text, std::size_t size, const char* name) {
    const char* value = std::getenv(name);
    *needed = value == nullptr ? 0 : std::strlen(value) + 1;
    if (*needed > size) {
        return text == nullptr ? 0 : ERANGE;
    }
    return size == 0 ? 0 : strcpy_s(text, size, value == nullptr ? "" : value);
}

// Each of these also has a form that takes the size from an array.
#define VISUAL_STUDIO_FOR_ARRAYS(name, Letter, Next)                                               \
    template <std::size_t size, typename... Rest>                                                  \
    auto name(Letter(&text)[size], Next next, Rest... rest)                                        \
        -> decltype(name(+text, size, next, rest...)) {                                            \
        return name(+text, size, next, rest...);                                                   \
    }
VISUAL_STUDIO_FOR_ARRAYS(sprintf_s, char, const char*)
VISUAL_STUDIO_FOR_ARRAYS(vsprintf_s, char, const char*)
VISUAL_STUDIO_FOR_ARRAYS(_snprintf_s, char, std::size_t)
VISUAL_STUDIO_FOR_ARRAYS(strcpy_s, char, const char*)
VISUAL_STUDIO_FOR_ARRAYS(strncpy_s, char, const char*)
VISUAL_STUDIO_FOR_ARRAYS(strcat_s, char, const char*)
VISUAL_STUDIO_FOR_ARRAYS(strncat_s, char, const char*)
VISUAL_STUDIO_FOR_ARRAYS(asctime_s, char, const std::tm*)
VISUAL_STUDIO_FOR_ARRAYS(ctime_s, char, const std::time_t*)
VISUAL_STUDIO_FOR_ARRAYS(strerror_s, char, int)
VISUAL_STUDIO_FOR_ARRAYS(swprintf_s, wchar_t, const wchar_t*)
VISUAL_STUDIO_FOR_ARRAYS(wcscpy_s, wchar_t, const wchar_t*)
#undef VISUAL_STUDIO_FOR_ARRAYS

template <std::size_t size>
errno_t _itoa_s(int value, char (&text)[size], int base) {
    return _itoa_s(value, text, size, base);
}
