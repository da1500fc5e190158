// Missile Command in C++ and SFML: the grade A game.
// To read it, start with loop below, and go on to Scene, Projectile, Tower, Battle and App.

#include "App.hpp"
#include "Clock.hpp"
#include "TopFive.hpp"
#include "Window.hpp"

#include <cstdlib>
#include <iostream>
#include <stdexcept>

// The course's game loop: events, then rules, then the picture.
static void loop(Window& window, App& app) {
    Clock clock;
    while (window.isOpen() && app.isRunning()) {
        Event event;
        while (window.nextEvent(event)) {
            app.handleEvent(event);
        }
        for (int steps = clock.steps(); steps > 0; --steps) {
            app.update(secondsPerTick);
        }
        window.clear();
        window.draw(app);
        window.display();
    }
}

static void run(const std::vector<std::string>& arguments) {
    Extras extras;
    std::filesystem::path scoreFile = defaultScoreFile();
    for (std::size_t index = 1; index < arguments.size(); index += 2) {
        const bool hasValue = index + 1 < arguments.size();
        if (hasValue && arguments[index] == "-extras") {
            extras = parseExtras(arguments[index + 1]);
        } else if (hasValue && arguments[index] == "-scores") {
            scoreFile = arguments[index + 1];
        } else {
            throw std::runtime_error("the flags are -extras LIST and -scores FILE");
        }
    }
    Window window;
    App app(extras, scoreFile);
    loop(window, app);
}

int main(int argc, char* argv[]) {
    try {
        run({argv, argv + argc});
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::cerr << "missile-command: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
