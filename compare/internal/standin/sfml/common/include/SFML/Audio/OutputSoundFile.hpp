#pragma once

#include <SFML/Private/Files.hpp>
#include <SFML/Private/SoundFormat.hpp>

namespace sf {

// Sound files cannot be written.
class OutputSoundFile {
public:
    OutputSoundFile();
#if SFML_VERSION_MAJOR >= 3
    OutputSoundFile(const priv::Path& path, unsigned int rate, unsigned int channels,
                    const std::vector<SoundChannel>& map);
    bool openFromFile(const priv::Path& path, unsigned int rate, unsigned int channels,
                      const std::vector<SoundChannel>& map);
#else
    bool openFromFile(const priv::Path& path, unsigned int rate, unsigned int channels);
#endif

    void write(const std::int16_t* samples, std::uint64_t count);
    void close();
};

} // namespace sf
