#pragma once

#include <SFML/Private/Files.hpp>
#include <SFML/Private/SoundFormat.hpp>

#include <set>
#include <vector>

namespace sf {

class InputStream;
class Sound;

// A buffer that is loaded from a file has that file's length, and is silent.
class SoundBuffer {
public:
    SoundBuffer();
    SoundBuffer(const SoundBuffer& other);
    SoundBuffer& operator=(const SoundBuffer& other);
    ~SoundBuffer();

#if SFML_VERSION_MAJOR >= 3
    explicit SoundBuffer(const priv::Path& path);
    SoundBuffer(const void* data, std::size_t size);
    explicit SoundBuffer(InputStream& stream);
    SoundBuffer(const std::int16_t* samples, std::uint64_t count, unsigned int channels,
                unsigned int rate, const std::vector<SoundChannel>& map);

    bool loadFromSamples(const std::int16_t* samples, std::uint64_t count, unsigned int channels,
                         unsigned int rate, const std::vector<SoundChannel>& map);
    const std::vector<SoundChannel>& getChannelMap() const;
#else
    bool loadFromSamples(const Int16* samples, Uint64 count, unsigned int channels,
                         unsigned int rate);
#endif

    bool loadFromFile(const priv::Path& path);
    bool loadFromMemory(const void* data, std::size_t size);
    bool loadFromStream(InputStream& stream);
    bool saveToFile(const priv::Path& path) const;

    const std::int16_t* getSamples() const;
    std::uint64_t getSampleCount() const;
    unsigned int getSampleRate() const;
    unsigned int getChannelCount() const;
    Time getDuration() const;

private:
    friend class Sound;

    bool load(const priv::Asset& asset);
    bool assign(const std::int16_t* samples, const priv::SoundFormat& format);
    void changed();

    priv::SoundFormat m_format;
    mutable std::vector<std::int16_t> m_samples;
    mutable std::set<Sound*> m_sounds; // those that play it, and must know when it is gone
};

} // namespace sf
