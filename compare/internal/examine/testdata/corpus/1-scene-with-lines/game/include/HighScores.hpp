#pragma once
#include <string>
#include <vector>

class HighScores
{
public:
    explicit HighScores(std::string path);
    bool qualifies(int score) const;
    void add(const std::string& name, int score);
    std::string toString() const;

private:
    struct Entry { std::string name; int score; };
    std::string m_path;
    std::vector<Entry> m_entries;
};
