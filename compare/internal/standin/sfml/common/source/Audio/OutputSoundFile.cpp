#include <SFML/Audio/OutputSoundFile.hpp>

#include <host/Desktop.hpp>

namespace sf {

OutputSoundFile::OutputSoundFile() = default;

#if SFML_VERSION_MAJOR >= 3
OutputSoundFile::OutputSoundFile(const priv::Path& path, unsigned int rate, unsigned int channels,
                                 const std::vector<SoundChannel>& map) {
    openFromFile(path, rate, channels, map);
}

bool OutputSoundFile::openFromFile(const priv::Path& /*path*/, unsigned int /*rate*/,
                                   unsigned int /*channels*/,
                                   const std::vector<SoundChannel>& /*map*/) {
    host::unsupported("sf::OutputSoundFile");
}
#else
bool OutputSoundFile::openFromFile(const priv::Path& /*path*/, unsigned int /*rate*/,
                                   unsigned int /*channels*/) {
    host::unsupported("sf::OutputSoundFile");
}
#endif

void OutputSoundFile::write(const std::int16_t* /*samples*/, std::uint64_t /*count*/) {}

void OutputSoundFile::close() {}

} // namespace sf
