#include <SFML/Audio/InputSoundFile.hpp>

#include <SFML/Private/Asset.hpp>
#include <SFML/Private/Require.hpp>

#include <algorithm>

namespace sf {

InputSoundFile::InputSoundFile() = default;

#if SFML_VERSION_MAJOR >= 3
InputSoundFile::InputSoundFile(const priv::Path& path) {
    priv::require(openFromFile(path), "Failed to open input sound file");
}

InputSoundFile::InputSoundFile(const void* data, std::size_t size) {
    priv::require(openFromMemory(data, size), "Failed to open input sound file from memory");
}

InputSoundFile::InputSoundFile(InputStream& stream) {
    priv::require(openFromStream(stream), "Failed to open input sound file from stream");
}

const std::vector<SoundChannel>& InputSoundFile::getChannelMap() const {
    return m_format.channelMap;
}
#endif

bool InputSoundFile::openFromFile(const priv::Path& path) {
    close();
    return m_format.load(priv::Asset(path));
}

bool InputSoundFile::openFromMemory(const void* data, std::size_t size) {
    close();
    return m_format.load(priv::Asset(data, size));
}

bool InputSoundFile::openFromStream(InputStream& stream) {
    close();
    return m_format.load(priv::Asset(stream));
}

void InputSoundFile::close() {
    m_format = {};
    m_offset = 0;
}

std::uint64_t InputSoundFile::getSampleCount() const {
    return m_format.sampleCount;
}

unsigned int InputSoundFile::getChannelCount() const {
    return m_format.channelCount;
}

unsigned int InputSoundFile::getSampleRate() const {
    return m_format.sampleRate;
}

Time InputSoundFile::getDuration() const {
    return m_format.duration();
}

Time InputSoundFile::getTimeOffset() const {
    return m_format.timeOf(m_offset);
}

std::uint64_t InputSoundFile::getSampleOffset() const {
    return m_offset;
}

void InputSoundFile::seek(std::uint64_t offset) {
    m_offset = std::min(offset, getSampleCount());
}

void InputSoundFile::seek(Time offset) {
    seek(static_cast<std::uint64_t>(offset.asMicroseconds()) * getSampleRate() / 1000000 *
         getChannelCount());
}

std::uint64_t InputSoundFile::read(std::int16_t* samples, std::uint64_t most) {
    const std::uint64_t count = std::min(most, getSampleCount() - m_offset);
    std::fill_n(samples, count, 0);
    m_offset += count;
    return count;
}

} // namespace sf
