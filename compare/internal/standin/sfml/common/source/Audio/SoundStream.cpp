#include <SFML/Audio/SoundStream.hpp>

namespace sf {

void SoundStream::play() {
    m_playback.play();
}

void SoundStream::pause() {
    m_playback.pause();
}

void SoundStream::stop() {
    m_playback.stop();
}

unsigned int SoundStream::getChannelCount() const {
    return m_format.channelCount;
}

unsigned int SoundStream::getSampleRate() const {
    return m_format.sampleRate;
}

void SoundStream::setPlayingOffset(Time offset) {
    m_playback.seek(offset);
}

Time SoundStream::getPlayingOffset() const {
    return m_playback.offset();
}

#if SFML_VERSION_MAJOR >= 3
const std::vector<SoundChannel>& SoundStream::getChannelMap() const {
    return m_format.channelMap;
}

void SoundStream::setLooping(bool looping) {
    m_playback.setLooping(looping);
}

bool SoundStream::isLooping() const {
    return m_playback.isLooping();
}

void SoundStream::initialize(unsigned int channels, unsigned int rate,
                             const std::vector<SoundChannel>& map) {
    m_format = {0, channels, rate, map};
    m_playback.setLength(microseconds(INT64_MAX));
}

std::optional<std::uint64_t> SoundStream::onLoop() {
    onSeek(Time::Zero);
    return 0;
}
#else
void SoundStream::setLoop(bool looping) {
    m_playback.setLooping(looping);
}

bool SoundStream::getLoop() const {
    return m_playback.isLooping();
}

void SoundStream::initialize(unsigned int channels, unsigned int rate) {
    m_format = {0, channels, rate};
    m_playback.setLength(microseconds(INT64_MAX));
}

Int64 SoundStream::onLoop() {
    onSeek(Time::Zero);
    return 0;
}

void SoundStream::setProcessingInterval(Time /*interval*/) {}
#endif

SoundStream::SoundStream() = default;

} // namespace sf
