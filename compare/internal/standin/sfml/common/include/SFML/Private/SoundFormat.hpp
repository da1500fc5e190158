#pragma once

#include <SFML/System/Time.hpp>

#include <vector>

#if SFML_VERSION_MAJOR >= 3
#include <SFML/Audio/SoundChannel.hpp>
#endif

namespace sf {
namespace priv {

class Asset;

// All that is known of a sound. Its samples are never read.
struct SoundFormat {
    bool load(const Asset& asset);
    Time timeOf(std::uint64_t samples) const;
    Time duration() const;

    std::uint64_t sampleCount = 0;
    unsigned int channelCount = 0;
    unsigned int sampleRate = 0;
#if SFML_VERSION_MAJOR >= 3
    std::vector<SoundChannel> channelMap;
#endif
};

} // namespace priv
} // namespace sf
