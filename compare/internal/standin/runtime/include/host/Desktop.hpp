// Time, windows and input. They belong to missile-compare, whose package machine has the other side.
#pragma once

#include "Import.hpp"

namespace host {

// Microseconds of the game's own time, which passes only in frames and sleeps.
HOST_IMPORT(desktop, now) long long now();
HOST_IMPORT(desktop, sleep) void sleep(long long microseconds);

// A window is named by the number of its render target. The newest that is open gets the input.
HOST_IMPORT(desktop, openWindow) void openWindow(int window, int width, int height);
HOST_IMPORT(desktop, resizeWindow) void resizeWindow(int window, int width, int height);
HOST_IMPORT(desktop, closeWindow) void closeWindow(int window);
HOST_IMPORT(desktop, limitFrameRate) void limitFrameRate(int window, int framesPerSecond);
HOST_IMPORT(desktop, display) void display(int window);

// Keys and buttons have their numbers in sf::Keyboard::Key and sf::Mouse::Button.
struct Event {
    enum class Kind {
        Closed = 0,
        Resized = 1,        // x and y are the new size
        TextEntered = 2,    // code is the letter
        KeyPressed = 3,     // code is the key
        KeyReleased = 4,    // code is the key
        ButtonPressed = 5,  // code is the button, and x and y are the mouse
        ButtonReleased = 6, // code is the button, and x and y are the mouse
        MouseMoved = 7,     // x and y are the mouse
    };
    Kind kind;
    int code, x, y;
};

struct Point {
    int x, y;
};

HOST_IMPORT(desktop, pollEvent) bool pollEvent(int window, Event* event);
// Lets time pass, with no new frame, until the player has had a chance to act.
HOST_IMPORT(desktop, waitForInput) void waitForInput();
HOST_IMPORT(desktop, isKeyPressed) bool isKeyPressed(int key);
HOST_IMPORT(desktop, isButtonPressed) bool isButtonPressed(int button);
// In the pixels of the window that gets the input.
HOST_IMPORT(desktop, getMouse) void getMouse(Point* place);
HOST_IMPORT(desktop, setMouse) void setMouse(int x, int y);

// Says that a sound or some music has begun, since that too can announce something.
HOST_IMPORT(desktop, soundPlayed) void soundPlayed();

// Ends the run, because the game needs something that the stand-in lacks, such as "sf::Thread".
HOST_IMPORT(desktop, unsupported) [[noreturn]] void unsupported(const char* name);

} // namespace host
