#pragma once

#include <SFML/Graphics/Rect.hpp>
#include <host/Graphics.hpp>

namespace sf {

namespace priv {

host::Area toHost(const IntRect& rect);
FloatRect fromHost(const host::Bounds& bounds);

} // namespace priv

} // namespace sf
