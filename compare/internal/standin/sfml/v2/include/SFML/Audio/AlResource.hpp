#pragma once

namespace sf {

class AlResource {
protected:
    AlResource() = default;
};

} // namespace sf
