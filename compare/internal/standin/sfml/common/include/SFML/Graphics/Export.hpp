#pragma once

#include <SFML/Config.hpp>

#define SFML_GRAPHICS_API
