#pragma once

#include <chrono>

namespace sf {

using SuspendAwareClock = std::chrono::steady_clock;

} // namespace sf
