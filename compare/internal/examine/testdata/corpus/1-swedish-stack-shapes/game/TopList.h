#ifndef TOPLIST_H
#define TOPLIST_H
#include <vector>

class TopList {
public:
    std::vector<int> Read();
    void Add(int points);
};

#endif
