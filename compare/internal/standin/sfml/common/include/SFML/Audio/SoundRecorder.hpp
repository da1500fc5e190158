#pragma once

#include <SFML/Private/SoundFormat.hpp>

#include <string>
#include <vector>

namespace sf {

// There is no microphone.
class SoundRecorder {
public:
    virtual ~SoundRecorder();

    static bool isAvailable();
    static std::vector<std::string> getAvailableDevices();
    static std::string getDefaultDevice();

    bool start(unsigned int rate = 44100);
    void stop();
    unsigned int getSampleRate() const;
    bool setDevice(const std::string& name);
    const std::string& getDevice() const;
    void setChannelCount(unsigned int count);
    unsigned int getChannelCount() const;
#if SFML_VERSION_MAJOR >= 3
    const std::vector<SoundChannel>& getChannelMap() const;
#endif

protected:
    SoundRecorder();

#if SFML_VERSION_MAJOR == 2
    void setProcessingInterval(Time interval);
#endif

    virtual bool onStart();
    virtual bool onProcessSamples(const std::int16_t* samples, std::size_t count) = 0;
    virtual void onStop();

private:
    std::string m_device;
    priv::SoundFormat m_format;
};

} // namespace sf
