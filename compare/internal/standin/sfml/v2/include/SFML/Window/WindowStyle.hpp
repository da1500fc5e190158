#pragma once

namespace sf {

namespace Style {

enum {
    None = 0,
    Titlebar = 1,
    Resize = 2,
    Close = 4,
    Fullscreen = 8,
    Default = Titlebar | Resize | Close
};

} // namespace Style

} // namespace sf
