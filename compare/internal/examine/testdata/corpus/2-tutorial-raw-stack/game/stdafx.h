#pragma once

#include <iostream>
#include <fstream>
#include <sstream>
#include <algorithm>
#include <functional>
#include <cstdlib>
#include <cmath>
#include <ctime>
#include <vector>
#include <stack>
#include <map>
#include <string>

#include "SFML\Graphics.hpp"
#include "SFML\Window.hpp"
#include "SFML\System.hpp"
