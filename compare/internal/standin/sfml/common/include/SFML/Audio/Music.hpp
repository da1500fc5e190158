#pragma once

#include <SFML/Audio/SoundStream.hpp>

namespace sf {

class InputStream;

class Music : public SoundStream {
public:
    template <typename T>
    struct Span {
#if SFML_VERSION_MAJOR == 2
        Span() = default;
        Span(T start, T extent) : offset(start), length(extent) {}
#endif

        T offset{};
        T length{};
    };
    using TimeSpan = Span<Time>;

    Music();
#if SFML_VERSION_MAJOR >= 3
    explicit Music(const priv::Path& path);
    Music(const void* data, std::size_t size);
    explicit Music(InputStream& stream);
#endif

    bool openFromFile(const priv::Path& path);
    bool openFromMemory(const void* data, std::size_t size);
    bool openFromStream(InputStream& stream);
    Time getDuration() const;
    // The points are remembered, but it is the whole of the music that loops.
    void setLoopPoints(TimeSpan points);
    Music::TimeSpan getLoopPoints() const;

protected:
    bool onGetData(Chunk& data) override;
    void onSeek(Time offset) override;

private:
    bool open(const priv::Asset& asset);

    TimeSpan m_loopPoints;
};

} // namespace sf
