// The basic types and macros of <Windows.h>.
#pragma once

#include "../tchar.h"

#include <SFML/Window/WindowHandle.hpp>
#include <cstring>

#define WINAPI
#define APIENTRY
#define CALLBACK
#define VOID void
#define TRUE 1
#define FALSE 0
#define MAX_PATH 260
#define INFINITE 0xFFFFFFFF
#define TEXT(text) _T(text)
#define UNREFERENCED_PARAMETER(name) static_cast<void>(name)
#define ZeroMemory(place, size) std::memset(place, 0, size)
#define LOWORD(value) static_cast<WORD>(value)
#define HIWORD(value) static_cast<WORD>((value) >> 16)
#define SUCCEEDED(result) ((result) >= 0)
#define FAILED(result) ((result) < 0)
#define INVALID_HANDLE_VALUE reinterpret_cast<HANDLE>(-1)

using BOOL = int;
using BYTE = unsigned char;
using CHAR = char;
using WCHAR = wchar_t;
using SHORT = short;
using USHORT = unsigned short;
using WORD = unsigned short;
using INT = int;
using UINT = unsigned;
using UINT8 = unsigned char;
using UINT16 = unsigned short;
using UINT32 = unsigned;
using UINT64 = unsigned long long;
using INT32 = int;
using INT64 = long long;
using LONG = long;
using ULONG = unsigned long;
using DWORD = unsigned long;
using LONGLONG = long long;
using ULONGLONG = unsigned long long;
using FLOAT = float;
using HRESULT = long;
using LPVOID = void*;
using LPDWORD = DWORD*;
using PSTR = char*;
using LPSTR = char*;
using LPCSTR = const char*;
using PWSTR = wchar_t*;
using LPWSTR = wchar_t*;
using LPCWSTR = const wchar_t*;
using LPTSTR = TCHAR*;
using LPCTSTR = const TCHAR*;
using HANDLE = void*;
using HINSTANCE = void*;
using HMODULE = void*;
using HWND = sf::WindowHandle;

struct POINT {
    LONG x, y;
};

struct RECT {
    LONG left, top, right, bottom;
};

union LARGE_INTEGER {
    struct {
        DWORD LowPart;
        LONG HighPart;
    };
    LONGLONG QuadPart;
};

// Defines a function under its three names: for narrow text, for wide text, and for the project's
// kind.
#define VISUAL_STUDIO_WITH_TEXT(Result, name, ...)                                                 \
    inline Result name##A __VA_ARGS__ inline Result name##W __VA_ARGS__ inline Result name         \
        __VA_ARGS__
