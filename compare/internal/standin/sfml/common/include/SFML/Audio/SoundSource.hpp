#pragma once

#include <SFML/Private/Playback.hpp>
#include <SFML/System/Vector3.hpp>

#if SFML_VERSION_MAJOR >= 3
#include <SFML/System/Angle.hpp>

#include <functional>
#endif

namespace sf {

// Nothing is heard, so all but the pitch is only remembered.
class SoundSource {
public:
    enum SFML_SCOPED Status { Stopped, Paused, Playing };

    // A copy has the same settings, and is stopped.
    SoundSource(const SoundSource& other);
    SoundSource& operator=(const SoundSource& other);
    SoundSource(SoundSource&&) noexcept = default;
    SoundSource& operator=(SoundSource&&) noexcept = default;
    virtual ~SoundSource();

    virtual void play() = 0;
    virtual void pause() = 0;
    virtual void stop() = 0;
    virtual SoundSource::Status getStatus() const;

    void setPitch(float pitch);
    float getPitch() const;
    void setVolume(float volume);
    float getVolume() const;
    void setPosition(const Vector3f& position);
    Vector3f getPosition() const;
    void setRelativeToListener(bool relativeToListener);
    bool isRelativeToListener() const;
    void setMinDistance(float minDistance);
    float getMinDistance() const;
    void setAttenuation(float attenuation);
    float getAttenuation() const;

#if SFML_VERSION_MAJOR >= 3
    struct Cone {
        Angle innerAngle;
        Angle outerAngle;
        float outerGain{};
    };
    using EffectProcessor =
        std::function<void(const float*, unsigned int&, float*, unsigned int&, unsigned int)>;

    virtual void setEffectProcessor(EffectProcessor processor);
    void setPan(float pan);
    float getPan() const;
    void setSpatializationEnabled(bool spatializationEnabled);
    bool isSpatializationEnabled() const;
    void setDirection(const Vector3f& direction);
    Vector3f getDirection() const;
    void setCone(const Cone& cone);
    SoundSource::Cone getCone() const;
    void setVelocity(const Vector3f& velocity);
    Vector3f getVelocity() const;
    void setDopplerFactor(float dopplerFactor);
    float getDopplerFactor() const;
    void setDirectionalAttenuationFactor(float directionalAttenuationFactor);
    float getDirectionalAttenuationFactor() const;
    void setMaxDistance(float maxDistance);
    float getMaxDistance() const;
    void setMinGain(float minGain);
    float getMinGain() const;
    void setMaxGain(float maxGain);
    float getMaxGain() const;
#else
    void setPosition(float x, float y, float z);
#endif

protected:
    SoundSource();

private:
    friend class Music;
    friend class Sound;
    friend class SoundStream;

    struct Settings {
        float volume = 100;
        Vector3f position;
        bool relativeToListener = false;
        float minDistance = 1;
        float attenuation = 1;
#if SFML_VERSION_MAJOR >= 3
        float pan = 0;
        bool spatializationEnabled = true;
        Vector3f direction{0, 0, -1};
        Cone cone{degrees(360), degrees(360), 1};
        Vector3f velocity;
        float dopplerFactor = 1;
        float directionalAttenuationFactor = 1;
        float maxDistance = __FLT_MAX__;
        float minGain = 0;
        float maxGain = 1;
        EffectProcessor effect;
#endif
    };

    priv::Playback m_playback;
    Settings m_settings;
};

} // namespace sf
