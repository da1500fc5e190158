#include <SFML/Window/VideoMode.hpp>

#include <algorithm>
#include <array>
#include <tuple>

namespace sf {

namespace {

// The first is the desktop's.
constexpr std::array<Vector2u, 8> screenSizes{{{1920, 1080},
                                               {1600, 900},
                                               {1366, 768},
                                               {1280, 1024},
                                               {1280, 720},
                                               {1024, 768},
                                               {800, 600},
                                               {640, 480}}};

VideoMode modeOfSize(Vector2u size) {
#if SFML_VERSION_MAJOR >= 3
    return VideoMode(size);
#else
    return {size.x, size.y};
#endif
}

auto rankOfMode(const VideoMode& mode) {
#if SFML_VERSION_MAJOR >= 3
    return std::tuple(mode.bitsPerPixel, mode.size.x, mode.size.y);
#else
    return std::tuple(mode.bitsPerPixel, mode.width, mode.height);
#endif
}

} // namespace

VideoMode::VideoMode() = default;

#if SFML_VERSION_MAJOR >= 3
VideoMode::VideoMode(Vector2u modeSize, unsigned int bits) : size(modeSize), bitsPerPixel(bits) {}
#else
VideoMode::VideoMode(unsigned int modeWidth, unsigned int modeHeight, unsigned int bits)
    : width(modeWidth), height(modeHeight), bitsPerPixel(bits) {}
#endif

VideoMode VideoMode::getDesktopMode() {
    return modeOfSize(screenSizes.front());
}

const std::vector<VideoMode>& VideoMode::getFullscreenModes() {
    static const std::vector<VideoMode> modes = [] {
        std::vector<VideoMode> all(screenSizes.size());
        std::transform(screenSizes.begin(), screenSizes.end(), all.begin(), modeOfSize);
        return all;
    }();
    return modes;
}

bool VideoMode::isValid() const {
    return std::any_of(screenSizes.begin(), screenSizes.end(),
                       [this](Vector2u screen) { return modeOfSize(screen) == *this; });
}

bool operator==(const VideoMode& left, const VideoMode& right) {
    return rankOfMode(left) == rankOfMode(right);
}

bool operator!=(const VideoMode& left, const VideoMode& right) {
    return !(left == right);
}

bool operator<(const VideoMode& left, const VideoMode& right) {
    return rankOfMode(left) < rankOfMode(right);
}

bool operator>(const VideoMode& left, const VideoMode& right) {
    return right < left;
}

bool operator<=(const VideoMode& left, const VideoMode& right) {
    return !(right < left);
}

bool operator>=(const VideoMode& left, const VideoMode& right) {
    return !(left < right);
}

} // namespace sf
