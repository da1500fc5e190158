#pragma once

#include <SFML/System/String.hpp>

namespace sf {

namespace Clipboard {

String getString();
void setString(const String& text);

} // namespace Clipboard

} // namespace sf
