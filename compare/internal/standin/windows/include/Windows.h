// The little of the Windows API that a game in SFML uses. Package project names the rest as our
// gap.
#pragma once

#include "visual-studio/WindowsConsole.hpp"
#include "visual-studio/WindowsDesktop.hpp"
#include "visual-studio/WindowsSystem.hpp"

#ifndef NOMINMAX
#ifndef min
#define min(a, b) (((a) < (b)) ? (a) : (b))
#endif
#ifndef max
#define max(a, b) (((a) > (b)) ? (a) : (b))
#endif
#endif
