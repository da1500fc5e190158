#pragma once

namespace sf {

namespace Style {

enum { None = 0, Titlebar = 1, Resize = 2, Close = 4, Default = Titlebar | Resize | Close };

} // namespace Style

enum class State { Windowed, Fullscreen };

} // namespace sf
