#include <cstdlib>
#include <exception>
#include <iostream>

#include "App.hpp"

int main() {
    try {
        skyfall::App{}.run();
    } catch (const std::exception& error) {
        std::cerr << "Fatal: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
