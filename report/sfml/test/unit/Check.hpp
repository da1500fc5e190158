#pragma once

#include <stdexcept>
#include <string>
#include <vector>

struct Test {
    std::string name;
    void (*run)() = nullptr;
};

std::vector<Test> ruleTests();
std::vector<Test> programTests();

inline void check(bool holds, const char* condition, int line) {
    if (!holds) {
        throw std::logic_error("line " + std::to_string(line) + ": " + condition);
    }
}

// Ends the test as failed unless the condition holds.
#define CHECK(condition) check(condition, #condition, __LINE__)
