#include <SFML/Audio/Sound.hpp>

#include <SFML/Audio/SoundBuffer.hpp>

namespace sf {

Sound::Sound(const SoundBuffer& buffer) {
    attach(&buffer);
}

Sound::Sound(const Sound& other) : SoundSource(other) {
    attach(other.m_buffer);
}

Sound& Sound::operator=(const Sound& other) {
    if (this != &other) {
        SoundSource::operator=(other);
        attach(other.m_buffer);
    }
    return *this;
}

Sound::~Sound() {
    attach(nullptr);
}

#if SFML_VERSION_MAJOR >= 3
const SoundBuffer& Sound::getBuffer() const {
    return *m_buffer;
}

void Sound::setLooping(bool looping) {
    m_playback.setLooping(looping);
}

bool Sound::isLooping() const {
    return m_playback.isLooping();
}
#else
Sound::Sound() = default;

const SoundBuffer* Sound::getBuffer() const {
    return m_buffer;
}

void Sound::resetBuffer() {
    attach(nullptr);
}

void Sound::setLoop(bool looping) {
    m_playback.setLooping(looping);
}

bool Sound::getLoop() const {
    return m_playback.isLooping();
}
#endif

void Sound::play() {
    m_playback.play();
}

void Sound::pause() {
    m_playback.pause();
}

void Sound::stop() {
    m_playback.stop();
}

void Sound::setBuffer(const SoundBuffer& buffer) {
    attach(&buffer);
}

void Sound::setPlayingOffset(Time offset) {
    m_playback.seek(offset);
}

Time Sound::getPlayingOffset() const {
    return m_playback.offset();
}

void Sound::attach(const SoundBuffer* buffer) {
    if (m_buffer != nullptr) {
        m_buffer->m_sounds.erase(this);
    }
    if (buffer != nullptr) {
        buffer->m_sounds.insert(this);
    }
    use(buffer);
}

void Sound::use(const SoundBuffer* buffer) {
    m_buffer = buffer;
    m_playback.setLength(buffer != nullptr ? buffer->getDuration() : Time::Zero);
}

} // namespace sf
