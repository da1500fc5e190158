#include <SFML/Private/SoundFormat.hpp>

#include <SFML/Private/Asset.hpp>

namespace sf {

namespace priv {

bool SoundFormat::load(const Asset& asset) {
    host::SoundInfo info{};
    if (!host::measureSound(asset.source(), &info)) {
        return asset.fail("sound");
    }
    sampleCount = std::uint64_t{info.frames} * info.channels;
    channelCount = info.channels;
    sampleRate = info.framesPerSecond;
#if SFML_VERSION_MAJOR >= 3
    channelMap = channelCount == 2 ? std::vector{SoundChannel::FrontLeft, SoundChannel::FrontRight}
                                   : std::vector(channelCount, SoundChannel::Mono);
#endif

    return true;
}

Time SoundFormat::timeOf(std::uint64_t samples) const {
    const std::uint64_t perSecond = std::uint64_t{channelCount} * sampleRate;
    return microseconds(perSecond == 0 ? 0
                                       : static_cast<std::int64_t>(samples * 1000000 / perSecond));
}

Time SoundFormat::duration() const {
    return timeOf(sampleCount);
}

} // namespace priv

} // namespace sf
