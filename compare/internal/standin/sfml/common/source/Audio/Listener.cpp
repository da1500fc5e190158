#include <SFML/Audio/Listener.hpp>

namespace sf {
namespace {

// Nothing is heard, so these are only remembered.
struct ListenerSettings {
    float volume = 100;
    Vector3f position;
    Vector3f direction{0, 0, -1};
    Vector3f upVector{0, 1, 0};
#if SFML_VERSION_MAJOR >= 3
    Vector3f velocity;
    Listener::Cone cone{degrees(360), degrees(360), 1};
#endif
};

ListenerSettings listener;

} // namespace

void Listener::setGlobalVolume(float volume) {
    listener.volume = volume;
}

float Listener::getGlobalVolume() {
    return listener.volume;
}

void Listener::setPosition(const Vector3f& position) {
    listener.position = position;
}

Vector3f Listener::getPosition() {
    return listener.position;
}

void Listener::setDirection(const Vector3f& direction) {
    listener.direction = direction;
}

Vector3f Listener::getDirection() {
    return listener.direction;
}

void Listener::setUpVector(const Vector3f& upVector) {
    listener.upVector = upVector;
}

Vector3f Listener::getUpVector() {
    return listener.upVector;
}

#if SFML_VERSION_MAJOR >= 3
void Listener::setVelocity(const Vector3f& velocity) {
    listener.velocity = velocity;
}

Vector3f Listener::getVelocity() {
    return listener.velocity;
}

void Listener::setCone(const Cone& cone) {
    listener.cone = cone;
}

Listener::Cone Listener::getCone() {
    return listener.cone;
}
#else
void Listener::setPosition(float x, float y, float z) {
    setPosition({x, y, z});
}

void Listener::setDirection(float x, float y, float z) {
    setDirection({x, y, z});
}

void Listener::setUpVector(float x, float y, float z) {
    setUpVector({x, y, z});
}
#endif

} // namespace sf
