// The console in <Windows.h>. Its colours, cursor and title are not kept.
#pragma once

#include "WindowsTypes.hpp"

enum : DWORD { STD_ERROR_HANDLE = -12UL, STD_OUTPUT_HANDLE, STD_INPUT_HANDLE };
enum : DWORD { CP_ACP = 0, CP_UTF8 = 65001, ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4 };
enum : WORD {
    FOREGROUND_BLUE = 1,
    FOREGROUND_GREEN = 2,
    FOREGROUND_RED = 4,
    FOREGROUND_INTENSITY = 8
};
enum : WORD {
    BACKGROUND_BLUE = 16,
    BACKGROUND_GREEN = 32,
    BACKGROUND_RED = 64,
    BACKGROUND_INTENSITY = 128
};

struct COORD {
    SHORT X, Y;
};

struct SMALL_RECT {
    SHORT Left, Top, Right, Bottom;
};

struct CONSOLE_CURSOR_INFO {
    DWORD dwSize;
    BOOL bVisible;
};

struct CONSOLE_SCREEN_BUFFER_INFO {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
};

inline HANDLE GetStdHandle(DWORD which) {
    return reinterpret_cast<HANDLE>(which);
}

inline HWND GetConsoleWindow() {
    return {};
}

inline BOOL AllocConsole() {
    return TRUE;
}

inline BOOL FreeConsole() {
    return TRUE;
}

inline BOOL SetConsoleCP(UINT) {
    return TRUE;
}

inline BOOL SetConsoleOutputCP(UINT) {
    return TRUE;
}

inline BOOL SetConsoleMode(HANDLE, DWORD) {
    return TRUE;
}

inline BOOL SetConsoleTextAttribute(HANDLE, WORD) {
    return TRUE;
}

inline BOOL SetConsoleCursorPosition(HANDLE, COORD) {
    return TRUE;
}

inline BOOL SetConsoleCursorInfo(HANDLE, const CONSOLE_CURSOR_INFO*) {
    return TRUE;
}

VISUAL_STUDIO_WITH_TEXT(BOOL, SetConsoleTitle, (const void*) { return TRUE; })

inline BOOL GetConsoleMode(HANDLE, DWORD* mode) {
    *mode = 0;
    return TRUE;
}

inline BOOL GetConsoleCursorInfo(HANDLE, CONSOLE_CURSOR_INFO* cursor) {
    *cursor = {25, TRUE};
    return TRUE;
}

inline BOOL GetConsoleScreenBufferInfo(HANDLE, CONSOLE_SCREEN_BUFFER_INFO* screen) {
    *screen = {{120, 30}, {0, 0}, 7, {0, 0, 119, 29}, {120, 30}};
    return TRUE;
}
