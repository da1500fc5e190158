#pragma once

#include <SFML/Config.hpp>

namespace sf {

struct ContextSettings {
    enum Attribute { Default = 0, Core = 1, Debug = 4 };

    unsigned int depthBits = 0;
    unsigned int stencilBits = 0;
    unsigned int antiAliasingLevel = 0;
    unsigned int majorVersion = 1;
    unsigned int minorVersion = 1;
    std::uint32_t attributeFlags = Default;
    bool sRgbCapable = false;
};

} // namespace sf
