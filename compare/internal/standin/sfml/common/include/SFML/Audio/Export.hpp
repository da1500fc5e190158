#pragma once

#include <SFML/Config.hpp>

#define SFML_AUDIO_API
