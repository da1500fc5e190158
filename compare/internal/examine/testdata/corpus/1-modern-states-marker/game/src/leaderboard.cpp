#include "leaderboard.hpp"

#include <algorithm>
#include <fstream>
#include <functional>
#include <sstream>
#include <string>

namespace sky {

namespace {

std::vector<Result> read_results(const std::filesystem::path& file) {
  std::vector<Result> results;
  std::ifstream in{file};
  for (std::string line; std::getline(in, line);) {
    std::istringstream fields{line};
    Result r;
    char comma = 0;
    if (fields >> r.points >> comma >> r.level && comma == ',') results.push_back(r);
  }
  return results;
}

}  // namespace

std::vector<Result> record(const std::filesystem::path& file, Result result) {
  auto results = read_results(file);
  results.push_back(result);
  std::ranges::stable_sort(results, std::greater{}, &Result::points);
  if (results.size() > 5) results.resize(5);

  std::ofstream out{file};
  out << "points,level\n";
  for (const auto& [points, level] : results) out << points << ',' << level << '\n';
  return results;
}

}  // namespace sky
