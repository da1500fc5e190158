#pragma once

namespace sf {

class GlResource {
protected:
    GlResource() = default;
};

} // namespace sf
