#pragma once

namespace sf {

class AudioResource {
protected:
    AudioResource() = default;
};

} // namespace sf
