#pragma once

#include <algorithm>
#include <fstream>
#include <functional>
#include <sstream>
#include <string>
#include <vector>

namespace sky {

class Leaderboard {
 public:
  struct Row {
    int points{};
    int wave{};
  };

  explicit Leaderboard(std::string path) : path_{std::move(path)} {
    std::ifstream in{path_};
    for (std::string line; std::getline(in, line);) {
      std::istringstream fields{line};
      Row row;
      char comma{};
      // the header and broken lines are skipped
      if (fields >> row.points >> comma >> row.wave && comma == ',') rows_.push_back(row);
    }
    tidy();
  }

  void submit(Row row) {
    rows_.push_back(row);
    tidy();
    std::ofstream out{path_};
    out << "points,wave\n";
    for (const auto& [points, wave] : rows_) out << points << ',' << wave << '\n';
  }

  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

 private:
  void tidy() {
    std::ranges::stable_sort(rows_, std::greater{}, &Row::points);
    if (rows_.size() > capacity) rows_.resize(capacity);
  }

  static constexpr std::size_t capacity = 5;
  std::string path_;
  std::vector<Row> rows_;
};

}  // namespace sky
