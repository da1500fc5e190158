#pragma once

#include <SFML/Graphics.hpp>
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <vector>

typedef sf::Vector2f vec2;

// the game is 320x240 like an old arcade machine and is scaled up by the view
#define RES_X 320
#define RES_Y 240
#define ZOOM 3
#define DIRT_Y 226.f

#define BOOM_R 18.f
#define RELOAD 1.f

#define SAFE_DELETE(p) { delete (p); (p) = nullptr; }

inline float vlen(vec2 v) { return sqrtf(v.x * v.x + v.y * v.y); }
inline float frand(float lo, float hi) { return lo + (hi - lo) * (rand() / (float)RAND_MAX); }
