#include <SFML/Graphics/VertexBuffer.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <algorithm>

namespace sf {

VertexBuffer::VertexBuffer() = default;

VertexBuffer::VertexBuffer(PrimitiveType type) : m_type(type) {}

VertexBuffer::VertexBuffer(Usage usage) : m_usage(usage) {}

VertexBuffer::VertexBuffer(PrimitiveType type, Usage usage) : m_type(type), m_usage(usage) {}

bool VertexBuffer::create(std::size_t count) {
    m_vertices.assign(count, Vertex());
    m_created = true;
    return true;
}

std::size_t VertexBuffer::getVertexCount() const {
    return m_vertices.size();
}

bool VertexBuffer::update(const Vertex* vertices) {
    return update(vertices, m_vertices.size(), 0);
}

bool VertexBuffer::update(const Vertex* vertices, std::size_t count, unsigned int offset) {
    if (!m_created || vertices == nullptr || (offset > 0 && offset + count > m_vertices.size())) {
        return false;
    }
    m_vertices.resize(std::max(count, m_vertices.size()));
    std::copy_n(vertices, count, m_vertices.data() + offset);
    return true;
}

bool VertexBuffer::update(const VertexBuffer& other) {
    return update(other.m_vertices.data(), other.m_vertices.size(), 0);
}

void VertexBuffer::swap(VertexBuffer& other) noexcept {
    std::swap(*this, other);
}

unsigned int VertexBuffer::getNativeHandle() const {
    return m_created ? 1 : 0;
}

void VertexBuffer::setPrimitiveType(PrimitiveType type) {
    m_type = type;
}

PrimitiveType VertexBuffer::getPrimitiveType() const {
    return m_type;
}

void VertexBuffer::setUsage(Usage usage) {
    m_usage = usage;
}

VertexBuffer::Usage VertexBuffer::getUsage() const {
    return m_usage;
}

void VertexBuffer::bind(const VertexBuffer* /*buffer*/) {}

bool VertexBuffer::isAvailable() {
    return true;
}

void VertexBuffer::draw(RenderTarget& target, RenderStates states) const {
    target.draw(*this, states);
}

#if SFML_VERSION_MAJOR >= 3
void swap(VertexBuffer& left, VertexBuffer& right) noexcept {
    left.swap(right);
}
#endif

} // namespace sf
