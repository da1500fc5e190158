#pragma once

#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/Audio/SoundRecorder.hpp>

namespace sf {

class SoundBufferRecorder : public SoundRecorder {
public:
    const SoundBuffer& getBuffer() const;

protected:
    bool onProcessSamples(const std::int16_t* samples, std::size_t count) override;

private:
    SoundBuffer m_buffer;
};

} // namespace sf
