#include <SFML/Graphics/VertexArray.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <algorithm>

namespace sf {

VertexArray::VertexArray() = default;

VertexArray::VertexArray(PrimitiveType type, std::size_t count) : m_vertices(count), m_type(type) {}

std::size_t VertexArray::getVertexCount() const {
    return m_vertices.size();
}

Vertex& VertexArray::operator[](std::size_t index) {
    return m_vertices[index];
}

const Vertex& VertexArray::operator[](std::size_t index) const {
    return m_vertices[index];
}

void VertexArray::clear() {
    m_vertices.clear();
}

void VertexArray::resize(std::size_t count) {
    m_vertices.resize(count);
}

void VertexArray::append(const Vertex& vertex) {
    m_vertices.push_back(vertex);
}

void VertexArray::setPrimitiveType(PrimitiveType type) {
    m_type = type;
}

PrimitiveType VertexArray::getPrimitiveType() const {
    return m_type;
}

FloatRect VertexArray::getBounds() const {
    if (m_vertices.empty()) {
        return {};
    }
    Vector2f least = m_vertices.front().position;
    Vector2f most = least;
    for (const Vertex& vertex : m_vertices) {
        least = {std::min(least.x, vertex.position.x), std::min(least.y, vertex.position.y)};
        most = {std::max(most.x, vertex.position.x), std::max(most.y, vertex.position.y)};
    }
    return {least, most - least};
}

#if SFML_VERSION_MAJOR >= 3
std::vector<Vertex>::iterator VertexArray::begin() {
    return m_vertices.begin();
}

std::vector<Vertex>::const_iterator VertexArray::begin() const {
    return m_vertices.begin();
}

std::vector<Vertex>::iterator VertexArray::end() {
    return m_vertices.end();
}

std::vector<Vertex>::const_iterator VertexArray::end() const {
    return m_vertices.end();
}
#endif

void VertexArray::draw(RenderTarget& target, RenderStates states) const {
    target.drawVertices(this, m_vertices.data(), m_vertices.size(), m_type, states);
}

} // namespace sf
