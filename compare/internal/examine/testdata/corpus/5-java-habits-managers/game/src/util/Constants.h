#pragma once

class Constants {
public:
    static constexpr unsigned int WINDOW_WIDTH = 1000;
    static constexpr unsigned int WINDOW_HEIGHT = 650;
    static constexpr float GROUND_HEIGHT = 610.0f;
    static constexpr float MISSILE_SPEED = 600.0f;
    static constexpr float EXPLOSION_RADIUS = 60.0f;
    static constexpr int COOLDOWN_MILLIS = 1000;
    static constexpr int STARTING_LIVES = 3;
    static constexpr int POINTS_PER_METEORITE = 100;
};
