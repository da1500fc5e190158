#pragma once

#include <SFML/System/Vector3.hpp>

namespace sf {

class Listener {
public:
    static void setGlobalVolume(float volume);
    static float getGlobalVolume();
    static void setPosition(float x, float y, float z);
    static void setPosition(const Vector3f& position);
    static Vector3f getPosition();
    static void setDirection(float x, float y, float z);
    static void setDirection(const Vector3f& direction);
    static Vector3f getDirection();
    static void setUpVector(float x, float y, float z);
    static void setUpVector(const Vector3f& upVector);
    static Vector3f getUpVector();
};

} // namespace sf
