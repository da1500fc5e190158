// Keys, the screen and message boxes in <Windows.h>.
#pragma once

#include "WindowsTypes.hpp"

#include <SFML/Window.hpp>
#include <host/Desktop.hpp>

// clang-format off
enum {
    VK_LBUTTON = 1, VK_RBUTTON, VK_MBUTTON = 4, VK_BACK = 8, VK_TAB, VK_RETURN = 13, VK_SHIFT = 16, VK_CONTROL,
    VK_MENU, VK_ESCAPE = 27, VK_SPACE = 32, VK_LEFT = 37, VK_UP, VK_RIGHT, VK_DOWN, VK_DELETE = 46,
    VK_NUMPAD0 = 96, VK_NUMPAD1, VK_NUMPAD2, VK_NUMPAD3, VK_NUMPAD4, VK_NUMPAD5, VK_NUMPAD6, VK_NUMPAD7, VK_NUMPAD8,
    VK_NUMPAD9, VK_F1 = 112, VK_F2, VK_F3, VK_F4, VK_F5, VK_F6, VK_F7, VK_F8, VK_F9, VK_F10, VK_F11, VK_F12,
    VK_LSHIFT = 160, VK_RSHIFT, VK_LCONTROL, VK_RCONTROL,
};
enum : UINT {
    MB_OK, MB_OKCANCEL, MB_YESNOCANCEL = 3, MB_YESNO, MB_RETRYCANCEL, MB_ICONERROR = 16, MB_ICONSTOP = 16,
    MB_ICONQUESTION = 32, MB_ICONWARNING = 48, MB_ICONEXCLAMATION = 48, MB_ICONINFORMATION = 64,
    MB_ICONASTERISK = 64, MB_SYSTEMMODAL = 0x1000, MB_TOPMOST = 0x40000,
};
// clang-format on
enum { IDOK = 1, IDCANCEL, IDRETRY = 4, IDYES = 6, IDNO };
enum {
    SW_HIDE,
    SW_SHOWNORMAL,
    SW_MAXIMIZE = 3,
    SW_SHOWMAXIMIZED = 3,
    SW_SHOW = 5,
    SW_MINIMIZE,
    SW_RESTORE = 9
};
enum { SM_CXSCREEN, SM_CYSCREEN };

namespace visual_studio {

inline bool isDown(int code) {
    using Key = sf::Keyboard::Key;
    static constexpr struct {
        int first, last;
        Key key;
    } ranges[] = {
        {'A', 'Z', Key::A},
        {'0', '9', Key::Num0},
        {VK_NUMPAD0, VK_NUMPAD9, Key::Numpad0},
        {VK_F1, VK_F12, Key::F1},
        {VK_BACK, VK_TAB, Key::Backspace},
        {VK_RETURN, VK_RETURN, Key::Enter},
        {VK_SHIFT, VK_SHIFT, Key::LShift},
        {VK_CONTROL, VK_CONTROL, Key::LControl},
        {VK_MENU, VK_MENU, Key::LAlt},
        {VK_ESCAPE, VK_ESCAPE, Key::Escape},
        {VK_SPACE, VK_SPACE, Key::Space},
        {VK_LEFT, VK_LEFT, Key::Left},
        {VK_UP, VK_UP, Key::Up},
        {VK_RIGHT, VK_RIGHT, Key::Right},
        {VK_DOWN, VK_DOWN, Key::Down},
        {VK_DELETE, VK_DELETE, Key::Delete},
        {VK_LSHIFT, VK_LSHIFT, Key::LShift},
        {VK_RSHIFT, VK_RSHIFT, Key::RShift},
        {VK_LCONTROL, VK_LCONTROL, Key::LControl},
        {VK_RCONTROL, VK_RCONTROL, Key::RControl},
    };
    for (const auto& range : ranges) {
        if (code >= range.first && code <= range.last) {
            return host::isKeyPressed(static_cast<int>(range.key) + code - range.first);
        }
    }
    return (code == VK_LBUTTON || code == VK_RBUTTON || code == VK_MBUTTON) &&
           host::isButtonPressed(code / 2);
}

// The box is taken to be read, and its first button pressed.
inline int answer(UINT style) {
    constexpr long long readingTime = 3'000'000;
    host::sleep(readingTime);
    const UINT buttons = style % MB_ICONERROR;
    if (buttons == MB_RETRYCANCEL) {
        return IDRETRY;
    }
    return buttons == MB_YESNO || buttons == MB_YESNOCANCEL ? IDYES : IDOK;
}

} // namespace visual_studio

// The highest bit says that the key is down, and the lowest that it was not so when last asked.
inline SHORT GetAsyncKeyState(int code) {
    static bool wasDown[256];
    const bool isDown = visual_studio::isDown(code);
    const bool isNew = !std::exchange(wasDown[static_cast<BYTE>(code)], isDown);
    return static_cast<SHORT>(isDown ? 0x8000 + static_cast<int>(isNew) : 0);
}

inline SHORT GetKeyState(int code) {
    return static_cast<SHORT>(visual_studio::isDown(code) ? -128 : 0);
}

inline BOOL GetCursorPos(POINT* place) {
    *place = {sf::Mouse::getPosition().x, sf::Mouse::getPosition().y};
    return TRUE;
}

inline int GetSystemMetrics(int which) {
    const auto mode = sf::VideoMode::getDesktopMode();
#if SFML_VERSION_MAJOR == 2
    return static_cast<int>(which == SM_CXSCREEN ? mode.width : mode.height);
#else
    return static_cast<int>(which == SM_CXSCREEN ? mode.size.x : mode.size.y);
#endif
}

inline BOOL ShowWindow(HWND, int) {
    return TRUE;
}

inline BOOL SetForegroundWindow(HWND) {
    return TRUE;
}

inline BOOL SetProcessDPIAware() {
    return TRUE;
}

inline int ShowCursor(BOOL isShown) {
    return isShown != 0 ? 0 : -1;
}

VISUAL_STUDIO_WITH_TEXT(
    int, MessageBox,
    (HWND, const void*, const void*, UINT style) { return visual_studio::answer(style); })
