// Time, sound and files in <Windows.h>.
#pragma once

#include "WindowsTypes.hpp"

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <host/Desktop.hpp>
#include <host/System.hpp>
#include <string>

enum : DWORD {
    SND_SYNC = 0,
    SND_ASYNC = 1,
    SND_NODEFAULT = 2,
    SND_LOOP = 8,
    SND_NOSTOP = 16,
    SND_FILENAME = 0x20000
};

struct SYSTEMTIME {
    WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds;
};

inline void Sleep(DWORD milliseconds) {
    host::sleep(static_cast<long long>(milliseconds) * 1000);
}

inline ULONGLONG GetTickCount64() {
    return host::now() / 1000;
}

inline DWORD GetTickCount() {
    return GetTickCount64();
}

inline DWORD timeGetTime() {
    return GetTickCount64();
}

inline UINT timeBeginPeriod(UINT) {
    return 0;
}

inline UINT timeEndPeriod(UINT) {
    return 0;
}

inline BOOL QueryPerformanceFrequency(LARGE_INTEGER* perSecond) {
    perSecond->QuadPart = 1'000'000;
    return TRUE;
}

inline BOOL QueryPerformanceCounter(LARGE_INTEGER* count) {
    count->QuadPart = host::now();
    return TRUE;
}

inline void GetLocalTime(SYSTEMTIME* result) {
    const std::time_t now = std::time(nullptr);
    const std::tm& parts = *std::gmtime(&now);
    *result = {WORD(parts.tm_year + 1900), WORD(parts.tm_mon + 1),
               WORD(parts.tm_wday),        WORD(parts.tm_mday),
               WORD(parts.tm_hour),        WORD(parts.tm_min),
               WORD(parts.tm_sec),         0};
}

inline void GetSystemTime(SYSTEMTIME* result) {
    GetLocalTime(result);
}

inline BOOL MessageBeep(UINT) {
    host::soundPlayed();
    return TRUE;
}

inline BOOL Beep(DWORD, DWORD milliseconds) {
    MessageBeep(0);
    Sleep(milliseconds);
    return TRUE;
}

VISUAL_STUDIO_WITH_TEXT(
    BOOL, PlaySound, (const void* name, HMODULE, DWORD) { return !name || MessageBeep(0); })
VISUAL_STUDIO_WITH_TEXT(void, OutputDebugString, (const void*){})
VISUAL_STUDIO_WITH_TEXT(HMODULE, GetModuleHandle, (const void*) { return nullptr; })

inline DWORD GetLastError() {
    return 0;
}

inline BOOL IsDebuggerPresent() {
    return FALSE;
}

inline void ExitProcess(UINT status) {
    std::exit(static_cast<int>(status));
}

// The program lies in the folder in which it starts.
template <typename Letter>
DWORD GetModuleFileName(HMODULE, Letter* path, DWORD size) {
    char folder[MAX_PATH] = {};
    host::workingDirectory(folder, sizeof folder);
    std::string name = (std::string(folder + 1).insert(1, ":") + "/game.exe").substr(0, size - 1);
    std::replace(name.begin(), name.end(), '/', '\\');
    *std::copy(name.begin(), name.end(), path) = 0;
    return name.size();
}

#define GetModuleFileNameA GetModuleFileName
#define GetModuleFileNameW GetModuleFileName
