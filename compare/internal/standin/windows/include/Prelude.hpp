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

#include "visual-studio/Environment.hpp"

// The C++ library includes <unistd.h> but needs nothing from it, and its names are free on Windows.
#define _UNISTD_H

#include <stdlib.h>
#include <time.h>
#undef RAND_MAX
#define RAND_MAX 32767
#undef CLOCKS_PER_SEC
#define CLOCKS_PER_SEC 1000

#include <algorithm>
#include <array>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <tuple>
#include <typeinfo>
#include <unordered_map>
#include <utility>
#include <vector>

#include <SFML/Graphics.hpp>

#include "crtdbg.h"
#include "visual-studio/CLibrary.hpp"
#include "visual-studio/SecureFunctions.hpp"
#include "visual-studio/StandardLibrary.hpp"

// These are free names on Windows.
#undef BIG_ENDIAN
#undef BYTE_ORDER
#undef LINE_MAX
#undef LITTLE_ENDIAN
#undef MAXFLOAT
#undef NAME_MAX
#undef PAGESIZE
#undef PAGE_SIZE
#undef _UNISTD_H
