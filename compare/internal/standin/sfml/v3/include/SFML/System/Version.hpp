#pragma once

#include <SFML/Config.hpp>

#include <string_view>

namespace sf {

struct Version {
    const std::int8_t major;
    const std::int8_t minor;
    const std::int8_t patch;
    const bool isRelease;
    const std::string_view string;
};

const Version& version();

} // namespace sf
