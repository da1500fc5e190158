#pragma once
#include <algorithm>
#include <fstream>
#include <functional>
#include <vector>

/**
 * Singleton that takes care of the high score file.
 */
class ScoreManager {
public:
    static ScoreManager& getInstance() {
        static ScoreManager instance;
        return instance;
    }

    void addScore(int score) {
        std::ofstream writer(FILE_PATH, std::ios::app);
        writer << score << std::endl;
    }

    /**
     * @return the five best scores, the best one first
     */
    std::vector<int> getTopScores() const {
        std::vector<int> scoreList;
        std::ifstream reader(FILE_PATH);
        int score;
        while (reader >> score) {
            scoreList.push_back(score);
        }
        std::sort(scoreList.begin(), scoreList.end(), std::greater<int>());
        if (scoreList.size() > 5) {
            scoreList.resize(5);
        }
        return scoreList;
    }

private:
    ScoreManager() = default;
    static constexpr const char* FILE_PATH = "resources/scores.txt";
};
