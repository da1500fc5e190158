#pragma once

#include <SFML/Private/Files.hpp>
#include <SFML/Private/SoundFormat.hpp>

namespace sf {

class InputStream;

// It has the file's length, and every sample is 0.
class InputSoundFile {
public:
    InputSoundFile();
#if SFML_VERSION_MAJOR >= 3
    explicit InputSoundFile(const priv::Path& path);
    InputSoundFile(const void* data, std::size_t size);
    explicit InputSoundFile(InputStream& stream);
    const std::vector<SoundChannel>& getChannelMap() const;
#endif

    bool openFromFile(const priv::Path& path);
    bool openFromMemory(const void* data, std::size_t size);
    bool openFromStream(InputStream& stream);
    void close();

    std::uint64_t getSampleCount() const;
    unsigned int getChannelCount() const;
    unsigned int getSampleRate() const;
    Time getDuration() const;
    Time getTimeOffset() const;
    std::uint64_t getSampleOffset() const;
    void seek(std::uint64_t offset);
    void seek(Time offset);
    std::uint64_t read(std::int16_t* samples, std::uint64_t most);

private:
    priv::SoundFormat m_format;
    std::uint64_t m_offset = 0;
};

} // namespace sf
