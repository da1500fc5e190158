// topfive.hpp - the best results, saved on one line like 31;12;4;
#pragma once
#include <fstream>
#include <functional>
#include <iterator>
#include <set>

class TopFive {
public:
    typedef std::multiset<int, std::greater<int>> Set;

    TopFive() {
        std::ifstream in("top5.sav");
        int n;
        while (in >> n) {
            keep(n);
            in.ignore(1);
        }
    }

    void record(int n) {
        keep(n);
        std::ofstream out("top5.sav");
        for (int b : best) out << b << ';';
    }

    const Set& all() const { return best; }

private:
    void keep(int n) {
        best.insert(n);
        if (best.size() > 5) best.erase(std::prev(best.end()));
    }

    Set best;
};
