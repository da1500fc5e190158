#pragma once

#include <SFML/Private/Files.hpp>
#include <SFML/Private/SoundFormat.hpp>

namespace sf {

class SoundFileWriter {
public:
    virtual ~SoundFileWriter() = default;

#if SFML_VERSION_MAJOR >= 3
    virtual bool open(const priv::Path& path, unsigned int rate, unsigned int channels,
                      const std::vector<SoundChannel>& map) = 0;
#else
    virtual bool open(const priv::Path& path, unsigned int rate, unsigned int channels) = 0;
#endif

    virtual void write(const std::int16_t* samples, std::uint64_t count) = 0;
};

} // namespace sf
