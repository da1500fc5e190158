// Comes before each of the student's files. It has what Visual Studio's headers bring in by
// themselves, and stands in for crtdbg.h and the little of Windows.h that students use.
#include <SFML/Graphics.hpp>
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
#include <functional>
#include <limits>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace std {
using ::acosf, ::asinf, ::atan2f, ::atanf, ::ceilf, ::cosf, ::fabsf, ::floorf, ::fmodf, ::powf, ::sinf, ::sqrtf, ::tanf;
} // namespace std

#define _CrtSetDbgFlag(...) 0
#define _CrtSetReportMode(...) 0
#define _CrtSetBreakAlloc(...) 0
#define _CrtDumpMemoryLeaks() 0
#define SetConsoleOutputCP(...) 0
#define Sleep(duration) sf::sleep(sf::milliseconds(duration))
