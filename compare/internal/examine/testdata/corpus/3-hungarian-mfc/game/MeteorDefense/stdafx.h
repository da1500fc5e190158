#pragma once

#define _CRTDBG_MAP_ALLOC
#include <stdlib.h>
#include <crtdbg.h>
#include <stdio.h>
#include <math.h>
#include <time.h>
#include <list>

#include <SFML\Graphics.hpp>

#define SCREEN_W        1024
#define SCREEN_H        768
#define GROUND_Y        720.0f
#define START_LIVES     3
#define KILL_RADIUS     64.0f
#define RELOAD_MS       1000

#define SAFE_DELETE(p)  { delete (p); (p) = NULL; }
