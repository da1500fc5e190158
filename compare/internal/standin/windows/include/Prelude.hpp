// Comes before each of the student's files, as a precompiled header. It has what Visual Studio's
// headers bring in by themselves, and what most games include, so that they compile quickly.
#pragma once

// The game's own blocks are checked and counted, and the C library's are not.
extern "C" {
void* malloc(__SIZE_TYPE__ size) asm("checkedMalloc");
void* calloc(__SIZE_TYPE__ count, __SIZE_TYPE__ size) asm("checkedCalloc");
void* realloc(void* block, __SIZE_TYPE__ size) asm("checkedRealloc");
void free(void* block) asm("checkedFree");
long long clock();
}

#include <stdlib.h>
#include <time.h>
#undef RAND_MAX
#define RAND_MAX 32767
#undef CLOCKS_PER_SEC
#define CLOCKS_PER_SEC 1000

#include <algorithm>
#include <array>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <fstream>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <memory>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <SFML/Graphics.hpp>

#define _CrtSetDbgFlag(...) 0
