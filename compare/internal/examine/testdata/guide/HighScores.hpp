#pragma once

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <functional>
#include <sstream>
#include <string>
#include <vector>

// The five best scores, kept in a text file with one score on each line.
class HighScores {
public:
    // Returns whether the list could be saved.
    bool enter(int score) {
        load();
        m_scores.push_back(score);
        std::sort(m_scores.begin(), m_scores.end(), std::greater<>());
        m_scores.resize(std::min(m_scores.size(), capacity));
        return save();
    }

    const std::vector<int>& scores() const { return m_scores; }

private:
    void load() {
        m_scores.clear();
        std::ifstream file(path);
        for (std::string line; std::getline(file, line);) {
            int score = 0;
            if (std::istringstream(line) >> score) {
                m_scores.push_back(score);
            }
        }
    }

    // Writes a new file first, so that a crash cannot empty the old one.
    bool save() const {
        std::ofstream file(newPath);
        for (const int score : m_scores) {
            file << score << '\n';
        }
        file.close();
        if (!file) {
            return false;
        }
        std::error_code error;
        std::filesystem::rename(newPath, path, error);
        return !error;
    }

    static constexpr std::size_t capacity = 5;
    static constexpr const char* path = "highscores.txt";
    static constexpr const char* newPath = "highscores.new";
    std::vector<int> m_scores;
};
