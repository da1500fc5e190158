#include <SFML/Audio/SoundBuffer.hpp>

#include <SFML/Audio/Sound.hpp>
#include <SFML/Private/Asset.hpp>
#include <SFML/Private/Require.hpp>
#include <host/Desktop.hpp>

namespace sf {

SoundBuffer::SoundBuffer() = default;

SoundBuffer::SoundBuffer(const SoundBuffer& other)
    : m_format(other.m_format), m_samples(other.m_samples) {}

SoundBuffer& SoundBuffer::operator=(const SoundBuffer& other) {
    if (this != &other) {
        m_format = other.m_format;
        m_samples = other.m_samples;
        changed();
    }
    return *this;
}

SoundBuffer::~SoundBuffer() {
    for (Sound* sound : m_sounds) {
        sound->use(nullptr);
    }
}

#if SFML_VERSION_MAJOR >= 3
SoundBuffer::SoundBuffer(const priv::Path& path) {
    priv::require(loadFromFile(path), "Failed to open sound buffer from file");
}

SoundBuffer::SoundBuffer(const void* data, std::size_t size) {
    priv::require(loadFromMemory(data, size), "Failed to open sound buffer from memory");
}

SoundBuffer::SoundBuffer(InputStream& stream) {
    priv::require(loadFromStream(stream), "Failed to open sound buffer from stream");
}

SoundBuffer::SoundBuffer(const std::int16_t* samples, std::uint64_t count, unsigned int channels,
                         unsigned int rate, const std::vector<SoundChannel>& map) {
    priv::require(loadFromSamples(samples, count, channels, rate, map),
                  "Failed to open sound buffer from samples");
}

bool SoundBuffer::loadFromSamples(const std::int16_t* samples, std::uint64_t count,
                                  unsigned int channels, unsigned int rate,
                                  const std::vector<SoundChannel>& map) {
    return map.size() == channels && assign(samples, {count, channels, rate, map});
}

const std::vector<SoundChannel>& SoundBuffer::getChannelMap() const {
    return m_format.channelMap;
}
#else
bool SoundBuffer::loadFromSamples(const Int16* samples, Uint64 count, unsigned int channels,
                                  unsigned int rate) {
    return assign(samples, {count, channels, rate});
}
#endif

bool SoundBuffer::loadFromFile(const priv::Path& path) {
    return load(priv::Asset(path));
}

bool SoundBuffer::loadFromMemory(const void* data, std::size_t size) {
    return load(priv::Asset(data, size));
}

bool SoundBuffer::loadFromStream(InputStream& stream) {
    return load(priv::Asset(stream));
}

bool SoundBuffer::saveToFile(const priv::Path& /*path*/) const {
    host::unsupported("sf::SoundBuffer::saveToFile");
}

const std::int16_t* SoundBuffer::getSamples() const {
    m_samples.resize(static_cast<std::size_t>(m_format.sampleCount));
    return m_samples.empty() ? nullptr : m_samples.data();
}

std::uint64_t SoundBuffer::getSampleCount() const {
    return m_format.sampleCount;
}

unsigned int SoundBuffer::getSampleRate() const {
    return m_format.sampleRate;
}

unsigned int SoundBuffer::getChannelCount() const {
    return m_format.channelCount;
}

Time SoundBuffer::getDuration() const {
    return m_format.duration();
}

bool SoundBuffer::load(const priv::Asset& asset) {
    if (!m_format.load(asset)) {
        return false;
    }
    m_samples.clear();
    changed();
    return true;
}

bool SoundBuffer::assign(const std::int16_t* samples, const priv::SoundFormat& format) {
    if (samples == nullptr || format.sampleCount == 0 || format.channelCount == 0 ||
        format.sampleRate == 0) {
        return false;
    }
    m_format = format;
    m_samples = std::vector<std::int16_t>(samples, samples + format.sampleCount);
    changed();
    return true;
}

void SoundBuffer::changed() {
    for (Sound* sound : m_sounds) {
        sound->use(this);
    }
}

} // namespace sf
