#pragma once

#include <SFML/System/Time.hpp>
#include <SFML/System/Vector3.hpp>

namespace sf {

// There are no sensors.
class Sensor {
public:
    enum Type {
        Accelerometer,
        Gyroscope,
        Magnetometer,
        Gravity,
        UserAcceleration,
        Orientation,
        Count
    };

    static bool isAvailable(Type sensor);
    static void setEnabled(Type sensor, bool enabled);
    static Vector3f getValue(Type sensor);
};

} // namespace sf
