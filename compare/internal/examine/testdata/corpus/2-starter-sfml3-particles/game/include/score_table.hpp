#pragma once

#include <algorithm>
#include <fstream>
#include <optional>
#include <sstream>
#include <vector>

// scores.csv holds "points,round" on each line, best first
class ScoreTable {
public:
  struct Entry {
    int points = 0;
    int round = 0;
  };

  ScoreTable() {
    std::ifstream in{path};
    for (std::string line; std::getline(in, line);) {
      Entry entry;
      char comma = 0;
      std::istringstream fields{line};
      if (fields >> entry.points >> comma >> entry.round && comma == ',')
        place(entry);
    }
  }

  // Gives the row that the entry ended up on, if it made the list
  std::optional<std::size_t> record(Entry entry) {
    const auto row = place(entry);
    std::ofstream out{path};
    for (const auto& [points, round] : entries_)
      out << points << ',' << round << '\n';
    return row;
  }

  const std::vector<Entry>& entries() const { return entries_; }

private:
  std::optional<std::size_t> place(Entry entry) {
    const auto spot = std::ranges::find_if(entries_, [&](const Entry& e) { return e.points < entry.points; });
    const auto row = static_cast<std::size_t>(spot - entries_.begin());
    if (row >= capacity)
      return std::nullopt;
    entries_.insert(spot, entry);
    if (entries_.size() > capacity)
      entries_.pop_back();
    return row;
  }

  static constexpr std::size_t capacity = 5;
  static constexpr const char* path = "scores.csv";
  std::vector<Entry> entries_;
};
