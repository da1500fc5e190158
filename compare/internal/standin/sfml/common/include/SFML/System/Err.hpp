#pragma once

#include <ostream>

namespace sf {

std::ostream& err();

} // namespace sf
