#pragma once
#include <SFML/Graphics.hpp>
#include <math.h>

using namespace sf;

const int WIN_W = 800;
const int WIN_H = 600;
const float HORIZON = 570.0f;

inline float dot(Vector2f a, Vector2f b) { return a.x * b.x + a.y * b.y; }
inline float length(Vector2f a) { return sqrtf(dot(a, a)); }
inline float distanceBetween(Vector2f a, Vector2f b) { return length(a - b); }
inline Vector2f normalize(Vector2f a) { return a / length(a); }
