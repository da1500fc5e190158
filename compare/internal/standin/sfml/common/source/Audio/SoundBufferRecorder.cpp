#include <SFML/Audio/SoundBufferRecorder.hpp>

namespace sf {

const SoundBuffer& SoundBufferRecorder::getBuffer() const {
    return m_buffer;
}

bool SoundBufferRecorder::onProcessSamples(const std::int16_t* /*samples*/, std::size_t /*count*/) {
    return false;
}

} // namespace sf
