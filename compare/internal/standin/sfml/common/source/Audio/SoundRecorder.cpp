#include <SFML/Audio/SoundRecorder.hpp>

namespace sf {

SoundRecorder::~SoundRecorder() = default;

bool SoundRecorder::isAvailable() {
    return false;
}

std::vector<std::string> SoundRecorder::getAvailableDevices() {
    return {};
}

std::string SoundRecorder::getDefaultDevice() {
    return {};
}

bool SoundRecorder::start(unsigned int /*rate*/) {
    return false;
}

void SoundRecorder::stop() {}

unsigned int SoundRecorder::getSampleRate() const {
    return 0;
}

bool SoundRecorder::setDevice(const std::string& /*name*/) {
    return false;
}

const std::string& SoundRecorder::getDevice() const {
    return m_device;
}

void SoundRecorder::setChannelCount(unsigned int count) {
    m_format.channelCount = count;
}

unsigned int SoundRecorder::getChannelCount() const {
    return m_format.channelCount;
}

#if SFML_VERSION_MAJOR >= 3
const std::vector<SoundChannel>& SoundRecorder::getChannelMap() const {
    return m_format.channelMap;
}
#endif

SoundRecorder::SoundRecorder() {
    m_format.channelCount = 1;
}

#if SFML_VERSION_MAJOR == 2
void SoundRecorder::setProcessingInterval(Time /*interval*/) {}
#endif

bool SoundRecorder::onStart() {
    return true;
}

void SoundRecorder::onStop() {}

} // namespace sf
