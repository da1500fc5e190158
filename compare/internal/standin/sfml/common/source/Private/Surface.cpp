#include <SFML/Private/Surface.hpp>

#include <utility>

namespace sf {

namespace priv {

Surface::Surface(host::SurfaceKind kind, Vector2u size)
    : m_id(host::createSurface(kind, size.x, size.y)) {
    if (m_id != 0) {
        m_size = size;
    }
}

Surface::Surface(const host::Source* source, const host::Area& area) {
    host::Size size{};
    m_id = host::loadSurface(source, &area, &size);
    m_size = {size.width, size.height};
}

Surface::Surface(Surface&& other) noexcept
    : m_id(std::exchange(other.m_id, 0)), m_size(std::exchange(other.m_size, {})) {}

Surface& Surface::operator=(Surface&& other) noexcept {
    Surface taken(std::move(other));
    std::swap(m_id, taken.m_id);
    std::swap(m_size, taken.m_size);
    return *this;
}

Surface::~Surface() {
    if (m_id != 0) {
        host::destroySurface(m_id);
    }
}

int Surface::id() const {
    return m_id;
}

Vector2u Surface::size() const {
    return m_size;
}

void Surface::resize(Vector2u size) {
    m_size = size;
    host::resizeSurface(m_id, size.x, size.y);
}

[[clang::no_sanitize("kernel-address"), clang::noinline]] int Surface::idEvenIfDestroyed() const {
    return m_id;
}

} // namespace priv

} // namespace sf
