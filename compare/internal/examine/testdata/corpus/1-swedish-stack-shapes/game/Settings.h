#ifndef SETTINGS_H
#define SETTINGS_H

#define SCREEN_W 1024
#define SCREEN_H 768
#define GROUND 728
#define NR_OF_TOWERS 3
#define NR_OF_SCORES 5
#define EXPLOSION_SIZE 65

#endif
