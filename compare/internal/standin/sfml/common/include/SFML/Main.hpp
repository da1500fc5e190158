#pragma once

#include <SFML/Config.hpp>
