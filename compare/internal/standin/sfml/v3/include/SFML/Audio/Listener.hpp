#pragma once

#include <SFML/System/Angle.hpp>
#include <SFML/System/Vector3.hpp>

namespace sf {

namespace Listener {

struct Cone {
    Angle innerAngle;
    Angle outerAngle;
    float outerGain{};
};

void setGlobalVolume(float volume);
float getGlobalVolume();
void setPosition(const Vector3f& position);
Vector3f getPosition();
void setDirection(const Vector3f& direction);
Vector3f getDirection();
void setUpVector(const Vector3f& upVector);
Vector3f getUpVector();
void setVelocity(const Vector3f& velocity);
Vector3f getVelocity();
void setCone(const Cone& cone);
Cone getCone();

} // namespace Listener

} // namespace sf
