#pragma once

#include <SFML/Private/Require.hpp>
#include <SFML/System/MemoryInputStream.hpp>

#include <memory>
#include <vector>

namespace sf {

// Reads the whole file when it is opened.
class FileInputStream : public InputStream {
public:
    FileInputStream();
#if SFML_VERSION_MAJOR >= 3
    explicit FileInputStream(const priv::Path& path);
#endif

    bool open(const priv::Path& path);

    priv::StreamResult read(void* data, priv::StreamSize size) override;
    priv::StreamResult seek(priv::StreamSize position) override;
    priv::StreamResult tell() override;
    priv::StreamResult getSize() override;

private:
    std::vector<char> m_bytes;
    std::unique_ptr<MemoryInputStream> m_stream;
};

} // namespace sf
