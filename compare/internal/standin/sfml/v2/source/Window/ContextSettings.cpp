#include <SFML/Window/ContextSettings.hpp>

namespace sf {

ContextSettings::ContextSettings(unsigned int depth, unsigned int stencil,
                                 unsigned int antialiasing, unsigned int major, unsigned int minor,
                                 unsigned int attributes, bool sRgb)
    : depthBits(depth), stencilBits(stencil), antialiasingLevel(antialiasing), majorVersion(major),
      minorVersion(minor), attributeFlags(attributes), sRgbCapable(sRgb) {}

} // namespace sf
