// Tests what a replay's result cannot show. The tests in Go, one folder up, run this program.

#include "Check.hpp"

#include <cstdlib>
#include <iostream>

int main() {
    int status = EXIT_SUCCESS;
    for (const std::vector<Test>& tests : {ruleTests(), programTests()}) {
        for (const Test& test : tests) {
            try {
                test.run();
                std::cout << "ok   " << test.name << '\n';
            } catch (const std::exception& error) {
                std::cout << "FAIL " << test.name << ": " << error.what() << '\n';
                status = EXIT_FAILURE;
            }
        }
    }
    return status;
}
