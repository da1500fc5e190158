#pragma once

#include <SFML/Private/Files.hpp>

namespace sf {

class InputStream {
public:
    virtual ~InputStream() = default;

    virtual priv::StreamResult read(void* data, priv::StreamSize size) = 0;
    virtual priv::StreamResult seek(priv::StreamSize position) = 0;
    virtual priv::StreamResult tell() = 0;
    virtual priv::StreamResult getSize() = 0;
};

} // namespace sf
