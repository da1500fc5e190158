#pragma once

#include <SFML/System/Vector3.hpp>

namespace sf {

// There are no sensors.
namespace Sensor {

enum class Type { Accelerometer, Gyroscope, Magnetometer, Gravity, UserAcceleration, Orientation };
inline constexpr unsigned int Count = 6;

bool isAvailable(Type sensor);
void setEnabled(Type sensor, bool enabled);
Vector3f getValue(Type sensor);

} // namespace Sensor

} // namespace sf
