#include <SFML/Audio/PlaybackDevice.hpp>

namespace sf {

namespace PlaybackDevice {

std::optional<std::string> getDefaultDevice() {
    return "Silence";
}

std::optional<std::string> getDevice() {
    return getDefaultDevice();
}

std::vector<std::string> getAvailableDevices() {
    return {getDevice().value_or("")};
}

bool setDevice(const std::string& name) {
    return name == getDevice();
}

bool setDeviceToDefault() {
    return true;
}

bool setDeviceToNull() {
    return true;
}

bool isDefaultDevice() {
    return true;
}

} // namespace PlaybackDevice

} // namespace sf
