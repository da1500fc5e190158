// The probe is linked into a student's game. It takes the place of SFML's input, time and drawing,
// reports each frame, and obeys orders. It judges nothing. Package session speaks the other side.
#pragma once

#include <SFML/Graphics.hpp>
#include <deque>
#include <set>
#include <string>

namespace probe {

struct State {
    double now = 0;        // in seconds of virtual time
    double frameStart = 0;
    double frameLength = 1.0 / 60;
    long framesLeft = 1;   // until the next report
    long framesDone = 0;   // since the last
    unsigned frameLimit = 0; // the game's own wish
    int idleCalls = 0;     // questions about input or time since the last frame

    sf::Window* window = nullptr;
    std::deque<sf::Event> events;
    std::set<int> keys;
    sf::Vector2i mouse;
    bool buttonDown = false;

    std::string drawing; // the lines of the frame that is being drawn
    std::string shown;   // and of the last whole one
    std::string picture; // a file for the next frame, which is then really drawn
};

// It is never destroyed, since the game's own globals may use SFML until the very end.
State& state();

bool isMainThread();
void send(const std::string& text);
std::string receive();

// Reports what is on the screen, and carries out orders until one says to run on.
void report(const char* kind);

// Lets a frame's time pass with no new picture.
void standStill();

// Counts a question about input or time. A game that only asks is waiting, so time must pass.
void idle();

} // namespace probe
