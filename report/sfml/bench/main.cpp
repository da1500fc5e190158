// The C++ half of the benchmark: report/bench/shower, on this game's own Scene, Meteorite and
// Window. It prints the time of each frame in microseconds.

#include "Canvas.hpp"
#include "Clock.hpp"
#include "Meteorite.hpp"
#include "Scene.hpp"
#include "Window.hpp"

#include <cstdlib>
#include <iostream>
#include <random>

// Keeps the scene full. The Go half draws the same random numbers.
class Shower {
public:
    explicit Shower(int count) {
        for (int index = 0; index < count; ++index) {
            add(true);
        }
    }

    void update() {
        m_scene.update(secondsPerTick);
        for (Projectile* projectile : m_scene.all<Projectile>()) {
            if (projectile->arrived()) {
                projectile->destroy();
                add(false);
            }
        }
    }

    const Scene& scene() const { return m_scene; }

private:
    double next() { return static_cast<double>(m_random()) / std::minstd_rand::modulus; }

    void add(bool underWay) {
        const Vector origin(next() * canvasWidth, 0);
        const Vector destination(next() * canvasWidth, canvasHeight);
        const double speed = 60 + next() * 120;
        auto meteorite = std::make_unique<Meteorite>(origin, destination, speed);
        if (underWay) {
            meteorite->update(next() * canvasHeight / speed);
        }
        m_scene.add(std::move(meteorite));
    }

    Scene m_scene;
    std::minstd_rand m_random;
};

int main(int argc, char* argv[]) {
    if (argc != 3) {
        std::cerr << "usage: shower OBJECTS FRAMES\n";
        return EXIT_FAILURE;
    }
    Window window;
    window.setFramerateLimit(0);
    Shower shower(std::stoi(argv[1]));
    for (int frames = std::stoi(argv[2]); window.isOpen() && frames > 0; --frames) {
        const sf::Clock clock;
        for (Event event; window.nextEvent(event);) {
        }
        shower.update();
        window.clear();
        window.draw(shower.scene());
        window.display();
        std::cout << clock.getElapsedTime().asMicroseconds() << '\n';
    }
}
