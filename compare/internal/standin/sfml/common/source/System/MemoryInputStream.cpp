#include <SFML/System/MemoryInputStream.hpp>

#include <algorithm>
#include <cstring>

namespace sf {

#if SFML_VERSION_MAJOR >= 3
MemoryInputStream::MemoryInputStream(const void* data, std::size_t size)
    : m_data(static_cast<const char*>(data)), m_size(size) {}
#else
void MemoryInputStream::open(const void* data, std::size_t size) {
    m_data = static_cast<const char*>(data);
    m_size = static_cast<Int64>(size);
    m_position = 0;
}
#endif

priv::StreamResult MemoryInputStream::read(void* data, priv::StreamSize size) {
    if (m_data == nullptr) {
        return priv::streamFailure;
    }
    const auto count = std::clamp<priv::StreamSize>(size, 0, m_size - m_position);
    std::memcpy(data, m_data + m_position, static_cast<std::size_t>(count));
    m_position += count;
    return count;
}

priv::StreamResult MemoryInputStream::seek(priv::StreamSize position) {
    m_position = std::clamp<priv::StreamSize>(position, 0, m_size);
    return tell();
}

priv::StreamResult MemoryInputStream::tell() {
    return m_data != nullptr ? m_position : priv::streamFailure;
}

priv::StreamResult MemoryInputStream::getSize() {
    return m_data != nullptr ? m_size : priv::streamFailure;
}

} // namespace sf
