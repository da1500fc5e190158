// Does the wrong thing that is named on its console. Each line that must be blamed ends in a comment with that name.
#include <array>
#include <cassert>
#include <fstream>
#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <thread>
#include <vector>

struct Base {
    virtual void act() = 0;
    int value = 1;
};

struct Derived : Base {
    void act() override { ++value; }
    sf::CircleShape shape;
};

int deeper(int depth) { return deeper(depth + 1) + 1; } // stack
long branches(int depth) { return depth == 0 ? 1 : branches(depth - 1) + branches(depth - 1); } // recursion
void promises() noexcept { throw std::logic_error("broken"); } // noexcept

Derived* kept;
int zero = 0;

void memory(const std::string& name) {
    auto owned = std::make_unique<Derived>();
    Derived* gone = new Derived;
    delete gone;
    std::vector<int> three(3);
    int plain[3] = {};
    std::unique_ptr<int[]> made(new int[3]);
    if (name == "deleted") gone->value = 2; // deleted
    if (name == "deleted-shape") gone->shape.move(1, 1); // deleted-shape
    if (name == "font") { sf::Text text; { const sf::Font font; text.setFont(font); } sf::RenderTexture().draw(text); } // font
    if (name == "twice") operator delete(gone); // twice
    if (name == "not-new") delete &plain[zero]; // not-new
    if (name == "vector") three[3 + zero] = 1; // vector
    if (name == "array") zero = plain[3 + zero]; // array
    if (name == "new-array") made[3 + zero] = 1; // new-array
    if (name == "null") kept->value = 1; // null
    if (name == "wild") *reinterpret_cast<int*>(0x70000000) = 1; // wild
    if (name == "stack") deeper(0);
    if (name == "divide") zero = 1 / zero; // divide
    if (name == "assert") assert(zero == 1); // assert
    if (name == "shift") zero = 1 << (40 + zero); // shift
}

void exceptions(const std::string& name) {
    if (name == "throw") throw std::runtime_error("no font"); // throw
    if (name == "stoi") zero = std::stoi("letters"); // stoi
    if (name == "at") std::map<int, int>().at(1); // at
    if (name == "noexcept") promises();
}

void leaks(const std::string& name) {
    if (name == "lost") new int[100]; // lost
    if (name == "reachable") kept = new Derived; // reachable
    if (name == "malloc") zero = malloc(10) == nullptr; // malloc
    if (name == "members") delete static_cast<Base*>(new Derived);
    if (name == "exit") {
        std::vector<int> local(100);
        std::exit(0); // exit
    }
}

void excesses(const std::string& name) {
    const std::string line(1 << 16, 'x');
    if (name == "loop") for (;;) {} // loop
    if (name == "recursion") branches(200);
    if (name == "memory") for (std::vector<std::string> all;;) all.emplace_back(1 << 24, 'x'); // memory
    if (name == "output") for (;;) std::cout << line; // output
    if (name == "bytes") for (int n = 0;; ++n) std::ofstream(std::to_string(n % 500), std::ios::app) << line;
    if (name == "files") for (int n = 0;; ++n) std::ofstream(std::to_string(n)) << 1;
    if (name == "thread") std::thread([] {}).join();
}

int main() {
    std::string name;
    std::cin >> name;
    memory(name);
    exceptions(name);
    leaks(name);
    excesses(name);
}
