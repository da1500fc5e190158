#pragma once

#include <SFML/Audio/SoundSource.hpp>

namespace sf {

class SoundBuffer;

class Sound : public SoundSource {
public:
    explicit Sound(const SoundBuffer& buffer);
    Sound(const Sound& other);
    Sound& operator=(const Sound& other);
    ~Sound() override;

#if SFML_VERSION_MAJOR >= 3
    Sound(const SoundBuffer&& buffer) = delete;
    void setBuffer(const SoundBuffer&& buffer) = delete;
    const SoundBuffer& getBuffer() const;
    void setLooping(bool looping);
    bool isLooping() const;
#else
    Sound();
    const SoundBuffer* getBuffer() const;
    void resetBuffer();
    void setLoop(bool looping);
    bool getLoop() const;
#endif

    void play() override;
    void pause() override;
    void stop() override;
    void setBuffer(const SoundBuffer& buffer);
    void setPlayingOffset(Time offset);
    Time getPlayingOffset() const;

private:
    friend class SoundBuffer;

    void attach(const SoundBuffer* buffer);
    void use(const SoundBuffer* buffer);

    const SoundBuffer* m_buffer = nullptr;
};

} // namespace sf
