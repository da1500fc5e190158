#pragma once

#include <SFML/Graphics.hpp>
#include <SFML/Audio.hpp>

#include <algorithm>
#include <fstream>
#include <string>
#include <vector>
#include <crtdbg.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

using namespace std;

#define SCREEN_W    960
#define SCREEN_H    640
#define GROUND_Y    590
#define BLAST_SIZE  56.0f
#define MAX_SCORES  5

#define RAND_RANGE(a, b) ((float)((a) + rand() % ((b) - (a) + 1)))
#define SAFE_DELETE(p)   { delete (p); (p) = NULL; }
