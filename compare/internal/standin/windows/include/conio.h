// Single keys from the console.
#pragma once

#include <cstdio>
#include <host/Desktop.hpp>

#define _cprintf printf

inline int _getch() {
    const int letter = std::getchar();
    return letter == '\n' ? '\r' : letter;
}

// Nobody types while a game is drawing. One that does nothing but ask is waiting for a key, and
// gets one.
inline int _kbhit() {
    constexpr long long shortestFrame = 500; // in microseconds
    constexpr int mostQuestions = 100;
    static long long lastAsked = 0;
    static int questions = 0;
    const long long now = host::now();
    questions = now - lastAsked < shortestFrame ? questions + 1 : 0;
    lastAsked = now;
    if (questions < mostQuestions) {
        return 0;
    }
    questions = 0;
    return std::ungetc(std::getchar(), stdin) == EOF ? 0 : 1;
}

inline int _putch(int letter) {
    return std::putchar(letter);
}

inline int _getche() {
    return _putch(_getch());
}

inline int getch() {
    return _getch();
}

inline int kbhit() {
    return _kbhit();
}
