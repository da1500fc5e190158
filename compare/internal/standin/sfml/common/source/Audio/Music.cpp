#include <SFML/Audio/Music.hpp>

#include <SFML/Private/Asset.hpp>
#include <SFML/Private/Require.hpp>

namespace sf {

Music::Music() = default;

#if SFML_VERSION_MAJOR >= 3
Music::Music(const priv::Path& path) {
    priv::require(openFromFile(path), "Failed to open music from file");
}

Music::Music(const void* data, std::size_t size) {
    priv::require(openFromMemory(data, size), "Failed to open music from memory");
}

Music::Music(InputStream& stream) {
    priv::require(openFromStream(stream), "Failed to open music from stream");
}
#endif

bool Music::openFromFile(const priv::Path& path) {
    return open(priv::Asset(path));
}

bool Music::openFromMemory(const void* data, std::size_t size) {
    return open(priv::Asset(data, size));
}

bool Music::openFromStream(InputStream& stream) {
    return open(priv::Asset(stream));
}

Time Music::getDuration() const {
    return m_format.duration();
}

void Music::setLoopPoints(TimeSpan points) {
    m_loopPoints = points;
}

Music::TimeSpan Music::getLoopPoints() const {
    return m_loopPoints;
}

bool Music::onGetData(Chunk& /*data*/) {
    return false;
}

void Music::onSeek(Time /*offset*/) {}

bool Music::open(const priv::Asset& asset) {
    m_playback.stop();
    if (!m_format.load(asset)) {
        return false;
    }
    m_playback.setLength(getDuration());
    m_loopPoints = {Time::Zero, getDuration()};
    return true;
}

} // namespace sf
