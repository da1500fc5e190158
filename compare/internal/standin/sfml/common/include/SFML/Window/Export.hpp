#pragma once

#include <SFML/Config.hpp>

#define SFML_WINDOW_API
