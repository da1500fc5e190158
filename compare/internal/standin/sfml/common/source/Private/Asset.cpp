#include <SFML/Private/Asset.hpp>

#include <SFML/System/Err.hpp>

#include <cstring>
#include <ostream>

namespace sf {

namespace priv {

Asset::Asset(const Path& path) : m_source{1, path.c_str(), std::strlen(path.c_str())} {}

Asset::Asset(const void* data, std::size_t size) : m_source{0, data, data != nullptr ? size : 0} {}

Asset::Asset(InputStream& stream) {
    constexpr std::size_t chunk = 65536;
    stream.seek(0);
    for (std::size_t count = chunk; count > 0;) {
        const std::size_t before = m_streamed.size();
        m_streamed.resize(before + chunk);
        const StreamResult result = stream.read(&m_streamed[before], chunk);
#if SFML_VERSION_MAJOR >= 3
        count = result.value_or(0);
#else
        count = result > 0 ? static_cast<std::size_t>(result) : 0;
#endif

        m_streamed.resize(before + count);
    }
    m_source = {0, m_streamed.data(), m_streamed.size()};
}

const host::Source* Asset::source() const {
    return &m_source;
}

bool Asset::fail(const char* kind) const {
    err() << "Failed to load " << kind;
    if (m_source.isPath != 0) {
        err() << " \"" << static_cast<const char*>(m_source.bytes) << '"';
    }
    err() << '\n';
    return false;
}

} // namespace priv

} // namespace sf
