// A shower of meteorites, drawn the way the course teaches. It is the baseline
// of the benchmark, and no solution of the assignment.
//
// Usage: baseline OBJECTS FRAMES
// Prints the time of each frame in microseconds.

#include <iostream>
#include <random>
#include <string>

#include "Meteorite.hpp"
#include "Scene.hpp"

constexpr float width = 1200, height = 675, step = 1.f / 60;

// Shower keeps the scene full. report/bench/shower draws the same numbers.
class Shower {
public:
    void fill(Scene& scene, std::size_t count, bool underWay) {
        while (scene.size() < count) {
            const sf::Vector2f origin(next() * width, 0);
            const sf::Vector2f destination(next() * width, height);
            const float speed = 60 + next() * 120;
            auto meteorite = std::make_unique<Meteorite>(origin, destination, speed, landings);
            if (underWay) {
                meteorite->update(next() * height / speed);
            }
            scene.add(std::move(meteorite));
        }
    }

private:
    float next() { return static_cast<float>(random()) / std::minstd_rand::modulus; }

    std::minstd_rand random;
    int landings = 0;
};

int main(int argc, char* argv[]) {
    if (argc != 3) {
        std::cerr << "usage: baseline OBJECTS FRAMES\n";
        return 2;
    }
    const std::size_t count = std::stoul(argv[1]);
    int framesLeft = std::stoi(argv[2]);

    sf::RenderWindow window(sf::VideoMode(width, height), "SFML baseline");
    window.setVerticalSyncEnabled(false);
    Scene scene;
    Shower shower;
    shower.fill(scene, count, true);

    sf::Clock clock;
    while (window.isOpen() && framesLeft-- > 0) {
        sf::Event event;
        while (window.pollEvent(event)) {
            if (event.type == sf::Event::Closed) {
                window.close();
            }
        }
        scene.update(step);
        shower.fill(scene, count, false);
        window.clear();
        window.draw(scene);
        window.display();
        std::cout << clock.restart().asMicroseconds() << '\n';
    }
}
