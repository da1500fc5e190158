#pragma once

namespace sf {

using WindowHandle = void*;

} // namespace sf
