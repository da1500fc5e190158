#pragma once

#define SCREEN_WIDTH 1024
#define SCREEN_HEIGHT 768
#define GROUND_Y 720.0f

#define FONT_FILEPATH "Resources/fonts/Arcade.ttf"
#define SHEET_FILEPATH "Resources/res/Sheet.png"
#define HIGHSCORE_FILEPATH "Resources/Highscore.txt"

#define SPLASH_STATE_SHOW_TIME 1.5f
#define TOWER_RELOAD_TIME 0.8f
#define MISSILE_SPEED 650.0f
#define METEORITE_SPEED 85.0f
#define BLAST_SIZE 64.0f
#define SPAWN_FREQUENCY 1.6f

// The sheet is one row of 32x32 tiles
enum Tiles { eTower, eMissile, eMeteorite, eHeart, eCrosshair, eBlast0, eBlast1, eBlast2 };
