#pragma once
#include "Constants.h"
#include <fstream>
#include <string>

/**
 * Loads and saves the best scores. They are on one line with semicolons between.
 */
class HighscoreManager {
private:
    const std::string fileName = "bestenliste.txt";
    int scores[Constants::MAX_HIGHSCORES] = {};
    int count = 0;

public:
    void load() {
        std::ifstream reader(fileName);
        int value;
        char separator;
        count = 0;
        while (count < Constants::MAX_HIGHSCORES && reader >> value) {
            scores[count++] = value;
            reader >> separator;
        }
    }

    void save() const {
        std::ofstream writer(fileName);
        for (int i = 0; i < count; i++) {
            writer << scores[i] << ";";
        }
    }

    /**
     * Puts the score at the right place in the list.
     * @param score the final score of the player
     */
    void addScore(int score) {
        int index = 0;
        while (index < count && scores[index] >= score) {
            index++;
        }
        if (index == Constants::MAX_HIGHSCORES) {
            return;
        }
        if (count < Constants::MAX_HIGHSCORES) {
            for (int i = count; i > index; i--) {
                scores[i] = scores[i - 1];
            }
            count++;
        }
        scores[index] = score;
    }

    int getCount() const { return count; }
    int getScore(int index) const { return scores[index]; }
};
