#pragma once

#include <optional>
#include <string>
#include <vector>

namespace sf {

// There is one device, which plays nothing.
namespace PlaybackDevice {

std::optional<std::string> getDefaultDevice();
std::optional<std::string> getDevice();
std::vector<std::string> getAvailableDevices();
bool setDevice(const std::string& name);
bool setDeviceToDefault();
bool setDeviceToNull();
bool isDefaultDevice();

} // namespace PlaybackDevice

} // namespace sf
