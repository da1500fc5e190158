#pragma once
#include <fstream>
#include <functional>
#include <set>

/**
 * Stores the five best scores as binary ints.
 */
class HighScoreManager {
public:
    HighScoreManager() {
        std::ifstream input(FILE_NAME, std::ios::binary);
        int value;
        while (input.read(reinterpret_cast<char*>(&value), sizeof(value))) {
            addAndTrim(value);
        }
    }

    void submitScore(int score) {
        addAndTrim(score);
        std::ofstream output(FILE_NAME, std::ios::binary | std::ios::trunc);
        for (int value : scores) {
            output.write(reinterpret_cast<const char*>(&value), sizeof(value));
        }
    }

    const std::multiset<int, std::greater<int>>& getScores() const {
        return scores;
    }

private:
    void addAndTrim(int score) {
        scores.insert(score);
        if (scores.size() > 5) {
            scores.erase(std::prev(scores.end()));
        }
    }

    static constexpr const char* FILE_NAME = "hiscore.dat";
    std::multiset<int, std::greater<int>> scores;
};
