#pragma once

#include <SFML/System/InputStream.hpp>

namespace sf {

class MemoryInputStream : public InputStream {
public:
#if SFML_VERSION_MAJOR >= 3
    MemoryInputStream(const void* data, std::size_t size);
#else
    void open(const void* data, std::size_t size);
#endif

    priv::StreamResult read(void* data, priv::StreamSize size) override;
    priv::StreamResult seek(priv::StreamSize position) override;
    priv::StreamResult tell() override;
    priv::StreamResult getSize() override;

private:
    const char* m_data = nullptr;
    priv::StreamSize m_size = 0;
    priv::StreamSize m_position = 0;
};

} // namespace sf
