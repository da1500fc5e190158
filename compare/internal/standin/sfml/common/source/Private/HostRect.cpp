#include <SFML/Private/HostRect.hpp>

namespace sf {

namespace priv {

host::Area toHost(const IntRect& rect) {
    return {cornerOf(rect).x, cornerOf(rect).y, sizeOf(rect).x, sizeOf(rect).y};
}

FloatRect fromHost(const host::Bounds& bounds) {
    return {{bounds.left, bounds.top}, {bounds.width, bounds.height}};
}

} // namespace priv

} // namespace sf
