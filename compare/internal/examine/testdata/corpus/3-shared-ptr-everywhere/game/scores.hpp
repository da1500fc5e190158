#ifndef SCORES_HPP
#define SCORES_HPP

#include <algorithm>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

// the file is one line that looks like [120, 80, 30]
class Scores {
  public:
    Scores(std::string filename) : filename(filename) {
        std::ifstream f(filename);
        std::string line;
        std::getline(f, line);
        for (char &c : line)
            if (c == '[' || c == ']' || c == ',')
                c = ' ';
        std::stringstream ss(line);
        int n;
        while (ss >> n)
            top.push_back(n);
        tidy();
    }

    void add(int points) {
        top.push_back(points);
        tidy();
        std::ofstream f(filename);
        f << "[";
        for (size_t i = 0; i < top.size(); i++)
            f << (i ? ", " : "") << top[i];
        f << "]\n";
    }

    std::string to_text() {
        std::string s = "best runs\n";
        for (size_t i = 0; i < top.size(); i++)
            s += std::to_string(i + 1) + ")  " + std::to_string(top[i]) + "\n";
        return s;
    }

  private:
    void tidy() {
        std::sort(top.rbegin(), top.rend());
        while (top.size() > 5)
            top.pop_back();
    }

    std::string filename;
    std::vector<int> top;
};

#endif
