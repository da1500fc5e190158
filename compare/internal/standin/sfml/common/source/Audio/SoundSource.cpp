#include <SFML/Audio/SoundSource.hpp>

namespace sf {

SoundSource::SoundSource(const SoundSource& other)
    : m_playback(other.m_playback), m_settings(other.m_settings) {
    m_playback.stop();
}

SoundSource& SoundSource::operator=(const SoundSource& other) {
    if (this != &other) {
        m_playback = other.m_playback;
        m_playback.stop();
        m_settings = other.m_settings;
    }
    return *this;
}

SoundSource::~SoundSource() = default;

SoundSource::Status SoundSource::getStatus() const {
    return static_cast<Status>(m_playback.state());
}

void SoundSource::setPitch(float pitch) {
    m_playback.setSpeed(pitch);
}

float SoundSource::getPitch() const {
    return m_playback.speed();
}

void SoundSource::setVolume(float volume) {
    m_settings.volume = volume;
}

float SoundSource::getVolume() const {
    return m_settings.volume;
}

void SoundSource::setPosition(const Vector3f& position) {
    m_settings.position = position;
}

Vector3f SoundSource::getPosition() const {
    return m_settings.position;
}

void SoundSource::setRelativeToListener(bool relativeToListener) {
    m_settings.relativeToListener = relativeToListener;
}

bool SoundSource::isRelativeToListener() const {
    return m_settings.relativeToListener;
}

void SoundSource::setMinDistance(float minDistance) {
    m_settings.minDistance = minDistance;
}

float SoundSource::getMinDistance() const {
    return m_settings.minDistance;
}

void SoundSource::setAttenuation(float attenuation) {
    m_settings.attenuation = attenuation;
}

float SoundSource::getAttenuation() const {
    return m_settings.attenuation;
}

#if SFML_VERSION_MAJOR >= 3
void SoundSource::setEffectProcessor(EffectProcessor processor) {
    m_settings.effect = std::move(processor);
}

void SoundSource::setPan(float pan) {
    m_settings.pan = pan;
}

float SoundSource::getPan() const {
    return m_settings.pan;
}

void SoundSource::setSpatializationEnabled(bool spatializationEnabled) {
    m_settings.spatializationEnabled = spatializationEnabled;
}

bool SoundSource::isSpatializationEnabled() const {
    return m_settings.spatializationEnabled;
}

void SoundSource::setDirection(const Vector3f& direction) {
    m_settings.direction = direction;
}

Vector3f SoundSource::getDirection() const {
    return m_settings.direction;
}

void SoundSource::setCone(const Cone& cone) {
    m_settings.cone = cone;
}

SoundSource::Cone SoundSource::getCone() const {
    return m_settings.cone;
}

void SoundSource::setVelocity(const Vector3f& velocity) {
    m_settings.velocity = velocity;
}

Vector3f SoundSource::getVelocity() const {
    return m_settings.velocity;
}

void SoundSource::setDopplerFactor(float dopplerFactor) {
    m_settings.dopplerFactor = dopplerFactor;
}

float SoundSource::getDopplerFactor() const {
    return m_settings.dopplerFactor;
}

void SoundSource::setDirectionalAttenuationFactor(float directionalAttenuationFactor) {
    m_settings.directionalAttenuationFactor = directionalAttenuationFactor;
}

float SoundSource::getDirectionalAttenuationFactor() const {
    return m_settings.directionalAttenuationFactor;
}

void SoundSource::setMaxDistance(float maxDistance) {
    m_settings.maxDistance = maxDistance;
}

float SoundSource::getMaxDistance() const {
    return m_settings.maxDistance;
}

void SoundSource::setMinGain(float minGain) {
    m_settings.minGain = minGain;
}

float SoundSource::getMinGain() const {
    return m_settings.minGain;
}

void SoundSource::setMaxGain(float maxGain) {
    m_settings.maxGain = maxGain;
}

float SoundSource::getMaxGain() const {
    return m_settings.maxGain;
}
#else
void SoundSource::setPosition(float x, float y, float z) {
    setPosition({x, y, z});
}
#endif

SoundSource::SoundSource() = default;

} // namespace sf
