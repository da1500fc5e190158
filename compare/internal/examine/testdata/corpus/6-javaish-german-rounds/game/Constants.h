#pragma once

class Constants {
public:
    static constexpr int WINDOW_WIDTH = 900;
    static constexpr int WINDOW_HEIGHT = 650;
    static constexpr float GROUND_HEIGHT = 615.0f;
    static constexpr float EXPLOSION_RADIUS = 70.0f;
    static constexpr float COOLDOWN_SECONDS = 1.0f;
    static constexpr int METEORITES_PER_ROUND = 5;
    static constexpr int POINTS_PER_METEORITE = 100;
    static constexpr int MAX_HIGHSCORES = 5;
};
