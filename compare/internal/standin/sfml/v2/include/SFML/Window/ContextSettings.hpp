#pragma once

#include <SFML/Config.hpp>

namespace sf {

struct ContextSettings {
    enum Attribute { Default = 0, Core = 1, Debug = 4 };

    explicit ContextSettings(unsigned int depth = 0, unsigned int stencil = 0,
                             unsigned int antialiasing = 0, unsigned int major = 1,
                             unsigned int minor = 1, unsigned int attributes = Default,
                             bool sRgb = false);

    unsigned int depthBits;
    unsigned int stencilBits;
    unsigned int antialiasingLevel;
    unsigned int majorVersion;
    unsigned int minorVersion;
    Uint32 attributeFlags;
    bool sRgbCapable;
};

} // namespace sf
