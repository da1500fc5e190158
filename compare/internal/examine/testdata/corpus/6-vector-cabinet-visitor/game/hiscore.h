// hiscore.h -- top five, one "AAA,1234" per line
#ifndef HISCORE_H
#define HISCORE_H

#include <fstream>
#include <functional>
#include <iterator>
#include <map>
#include <sstream>
#include <string>

class HiscoreTable {
public:
  using Rows = std::multimap<int, std::string, std::greater<int>>;

  HiscoreTable() {
    std::ifstream in("hiscore.csv");
    std::string line;
    while (std::getline(in, line)) {
      std::istringstream fields(line);
      std::string tag;
      int points;
      if (std::getline(fields, tag, ',') && fields >> points)
        rows.emplace(points, tag.substr(0, 3));
    }
    while (rows.size() > 5)
      rows.erase(std::prev(rows.end()));
  }

  // Saved right away, so closing the window while picking initials loses nothing.
  // Returns the tag to edit, or null when the score was too low.
  std::string *enter(int points) {
    if (rows.size() == 5) {
      if (points <= rows.rbegin()->first)
        return nullptr;
      rows.erase(std::prev(rows.end()));
    }
    auto row = rows.emplace(points, "AAA");
    save();
    return &row->second;
  }

  void save() const {
    std::ofstream out("hiscore.csv");
    for (auto &row : rows)
      out << row.second << ',' << row.first << '\n';
  }

  const Rows &all() const { return rows; }

private:
  Rows rows;
};

#endif
