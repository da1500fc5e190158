#pragma once

#include <SFML/Config.hpp>

#define SFML_SYSTEM_API
