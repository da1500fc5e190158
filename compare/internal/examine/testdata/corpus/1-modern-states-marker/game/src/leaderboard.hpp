#pragma once

#include <filesystem>
#include <vector>

namespace sky {

struct Result {
  int points = 0;
  int level = 0;
};

// Adds the result to the file and returns the five best, best first.
std::vector<Result> record(const std::filesystem::path& file, Result result);

}  // namespace sky
