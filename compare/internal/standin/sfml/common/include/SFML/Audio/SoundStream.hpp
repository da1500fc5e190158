#pragma once

#include <SFML/Audio/SoundSource.hpp>
#include <SFML/Private/Files.hpp>
#include <SFML/Private/SoundFormat.hpp>

namespace sf {

// A game's own stream is never asked for samples, and plays until it is stopped.
class SoundStream : public SoundSource {
public:
    struct Chunk {
        const std::int16_t* samples;
        std::size_t sampleCount;
    };

    SoundStream(const SoundStream&) = delete;
    SoundStream& operator=(const SoundStream&) = delete;

    void play() override;
    void pause() override;
    void stop() override;
    unsigned int getChannelCount() const;
    unsigned int getSampleRate() const;
    void setPlayingOffset(Time offset);
    Time getPlayingOffset() const;

#if SFML_VERSION_MAJOR >= 3
    SoundStream(SoundStream&&) noexcept = default;
    SoundStream& operator=(SoundStream&&) noexcept = default;

    const std::vector<SoundChannel>& getChannelMap() const;
    void setLooping(bool looping);
    bool isLooping() const;

protected:
    void initialize(unsigned int channels, unsigned int rate, const std::vector<SoundChannel>& map);
    virtual std::optional<std::uint64_t> onLoop();
#else
    void setLoop(bool looping);
    bool getLoop() const;

protected:
    enum { NoLoop = -1 };

    void initialize(unsigned int channels, unsigned int rate);
    virtual Int64 onLoop();
    void setProcessingInterval(Time interval);
#endif

    SoundStream();

    virtual bool onGetData(Chunk& data) = 0;
    virtual void onSeek(Time offset) = 0;

private:
    friend class Music;

    priv::SoundFormat m_format;
};

} // namespace sf
