// Prints what it finds of the part of its surroundings that is named on its console.
#include <SFML/System.hpp>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>
#include <thread>
#include <vector>

using std::cout;

struct Noisy {
    ~Noisy() { cout << "destroyed "; }
};

struct Tag {
    virtual ~Tag() = default;
};

struct Own : Tag, std::runtime_error {
    Own() : std::runtime_error("own") {}
};

template <typename Caught, typename Action>
void attempt(Action action) {
    try {
        action();
    } catch (const Caught& error) {
        cout << error.what() << ";";
    }
}

void exceptions() {
    attempt<std::exception>([] { const Noisy noisy; throw Own(); });
    attempt<std::invalid_argument>([] { std::stoi("letters"); });
    attempt<std::out_of_range>([] { std::stoi("99999999999999999999"); });
    attempt<std::logic_error>([] { attempt<Own>([] { cout << std::vector<int>().at(0); }); });
    attempt<Own>([] { try { throw Own(); } catch (...) { cout << "again "; throw; } });
    try { throw 7; } catch (const char*) { cout << "text"; } catch (int number) { cout << number; }
}

void time() {
    const sf::Clock clock;
    const auto steady = std::chrono::steady_clock::now();
    const std::time_t seconds = std::time(nullptr);
    sf::sleep(sf::seconds(1));
    std::this_thread::sleep_for(std::chrono::seconds(2));
    while (clock.getElapsedTime() < sf::seconds(4)) {
    }
    cout << std::lround(std::chrono::duration<double>(std::chrono::steady_clock::now() - steady).count()) << ' '
         << std::time(nullptr) - seconds << ' ' << std::clock() / 100 << ' ' << CLOCKS_PER_SEC;
}

void chance() {
    std::srand(1);
    cout << std::rand() << ' ' << std::rand() << ' ' << RAND_MAX << ' ' << std::random_device()() << ' ' << std::time(nullptr);
}

void files() {
    std::string line;
    std::getline(std::ifstream(R"(..\GAME\Data\level.TXT)"), line);
    cout << line.size() << ' ';
    std::getline(std::ifstream("data/level.txt", std::ios::binary), line);
    cout << line.size() << ' ' << std::ofstream("nowhere/scores.txt").good() << ' ';
    std::ofstream("scores.tmp") << "1\n";
    std::filesystem::rename("scores.tmp", "scores.txt");
    std::ofstream("scores.txt", std::ios::app) << "2\n";
    for (const auto& entry : std::filesystem::directory_iterator(".")) {
        cout << entry.path().filename().string() << ' ';
    }
}

void outside() {
    std::string path;
    std::cin >> path;
    cout << std::ifstream(path).good() << std::ifstream("../../../../../.." + path).good()
         << std::ofstream(path).good() << (std::getenv("PATH") != nullptr) << (std::getenv("HOME") != nullptr)
         << std::system(("echo changed >" + path).c_str()) << std::system("cls") << std::system("pause");
}

int main() {
    std::string name;
    std::cin >> name;
    if (name == "exceptions") {
        exceptions();
    } else if (name == "time") {
        time();
    } else if (name == "chance") {
        chance();
    } else if (name == "files") {
        files();
    } else if (name == "outside") {
        outside();
    }
}
