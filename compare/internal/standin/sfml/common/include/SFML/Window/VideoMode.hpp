#pragma once

#include <SFML/System/Vector2.hpp>

#include <vector>

namespace sf {

class VideoMode {
public:
    VideoMode();
#if SFML_VERSION_MAJOR >= 3
    explicit VideoMode(Vector2u modeSize, unsigned int bits = 32);
#else
    VideoMode(unsigned int modeWidth, unsigned int modeHeight, unsigned int bits = 32);
#endif

    static VideoMode getDesktopMode();
    static const std::vector<VideoMode>& getFullscreenModes();
    bool isValid() const;

#if SFML_VERSION_MAJOR >= 3
    Vector2u size;
#else
    unsigned int width = 0;
    unsigned int height = 0;
#endif

    unsigned int bitsPerPixel = 0;
};

bool operator==(const VideoMode& left, const VideoMode& right);
bool operator!=(const VideoMode& left, const VideoMode& right);
bool operator<(const VideoMode& left, const VideoMode& right);
bool operator>(const VideoMode& left, const VideoMode& right);
bool operator<=(const VideoMode& left, const VideoMode& right);
bool operator>=(const VideoMode& left, const VideoMode& right);

} // namespace sf
