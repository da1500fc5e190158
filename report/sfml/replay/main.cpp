// Plays a replay of the Go version by the C++ rules, and prints the same line as
// missile-command -headless -replay FILE. It is no part of the assignment.

#include "Art.hpp"
#include "Clock.hpp"
#include "Playback.hpp"
#include "Playing.hpp"
#include "Window.hpp"

#include <cstdlib>
#include <iostream>
#include <stdexcept>

struct Options {
    std::string file;
    bool window = false;
    std::optional<std::int64_t> ticks;
};

static Options parseOptions(const std::vector<std::string>& arguments) {
    const char* usage = "usage: replay [-window] [-ticks N] FILE";
    Options options;
    for (std::size_t index = 1; index < arguments.size(); ++index) {
        if (arguments[index] == "-window") {
            options.window = true;
        } else if (arguments[index] == "-ticks" && index + 1 < arguments.size()) {
            options.ticks = parseTicks(arguments[++index]);
        } else if (options.file.empty() && arguments[index].find('-') != 0) {
            options.file = arguments[index];
        } else {
            throw std::runtime_error(usage);
        }
    }
    if (options.file.empty()) {
        throw std::runtime_error(usage);
    }
    return options;
}

// Shows the game in real time. The line is printed when the last picture is on the screen, and the
// picture stays until Esc is pressed or the window is closed.
static void watch(Playback& playback) {
    Window window;
    const sf::Font font = art::loadFont();
    const Playing screen(font, playback.battle());
    Clock clock;
    bool printed = false;
    while (window.isOpen()) {
        for (int steps = clock.steps(); steps > 0 && !playback.finished(); --steps) {
            playback.step();
        }
        window.clear();
        window.draw(screen);
        window.display();
        for (Event event; window.nextEvent(event);) {
            if (event.kind == Event::Kind::Escape) {
                window.close();
            }
        }
        if (!printed && (playback.finished() || !window.isOpen())) {
            std::cout << playback.line() << '\n' << std::flush;
            printed = true;
        }
    }
}

static void run(const Options& options) {
    Playback playback(loadReplay(options.file), options.ticks);
    if (options.window) {
        watch(playback);
    } else {
        while (!playback.finished()) {
            playback.step();
        }
        std::cout << playback.line() << '\n';
    }
    playback.checkResult();
}

int main(int argc, char* argv[]) {
    try {
        run(parseOptions({argv, argv + argc}));
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::cerr << "replay: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
