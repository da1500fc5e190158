#pragma once

#include <SFML/System/Time.hpp>

namespace sf {

void sleep(Time duration);

} // namespace sf
