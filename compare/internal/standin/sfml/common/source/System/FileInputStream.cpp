#include <SFML/System/FileInputStream.hpp>

#include <SFML/Private/Asset.hpp>

namespace sf {

FileInputStream::FileInputStream() = default;

#if SFML_VERSION_MAJOR >= 3
FileInputStream::FileInputStream(const priv::Path& path) {
    priv::require(open(path), "Failed to open file input stream");
}
#endif

bool FileInputStream::open(const priv::Path& path) {
    m_stream.reset();
    const priv::Asset file(path);
    const int size = host::readFile(file.source(), nullptr, 0);
    if (size < 0) {
        return false;
    }
    m_bytes.resize(size + 1); // one more, so that an empty file has an address too
    host::readFile(file.source(), m_bytes.data(), size);
#if SFML_VERSION_MAJOR >= 3
    m_stream = std::make_unique<MemoryInputStream>(m_bytes.data(), size);
#else
    m_stream = std::make_unique<MemoryInputStream>();
    m_stream->open(m_bytes.data(), size);
#endif

    return true;
}

priv::StreamResult FileInputStream::read(void* data, priv::StreamSize size) {
    return m_stream ? m_stream->read(data, size) : priv::streamFailure;
}

priv::StreamResult FileInputStream::seek(priv::StreamSize position) {
    return m_stream ? m_stream->seek(position) : priv::streamFailure;
}

priv::StreamResult FileInputStream::tell() {
    return m_stream ? m_stream->tell() : priv::streamFailure;
}

priv::StreamResult FileInputStream::getSize() {
    return m_stream ? m_stream->getSize() : priv::streamFailure;
}

} // namespace sf
