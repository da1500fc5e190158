#pragma once

#include <SFML/Graphics/Drawable.hpp>
#include <SFML/Graphics/PrimitiveType.hpp>
#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include <vector>

namespace sf {

class VertexArray : public Drawable {
public:
    VertexArray();
    explicit VertexArray(PrimitiveType type, std::size_t count = 0);

    std::size_t getVertexCount() const;
    Vertex& operator[](std::size_t index);
    const Vertex& operator[](std::size_t index) const;
    void clear();
    void resize(std::size_t count);
    void append(const Vertex& vertex);
    void setPrimitiveType(PrimitiveType type);
    PrimitiveType getPrimitiveType() const;
    FloatRect getBounds() const;

#if SFML_VERSION_MAJOR >= 3
    std::vector<Vertex>::iterator begin();
    std::vector<Vertex>::const_iterator begin() const;
    std::vector<Vertex>::iterator end();
    std::vector<Vertex>::const_iterator end() const;
#endif

private:
    void draw(RenderTarget& target, RenderStates states) const override;

    std::vector<Vertex> m_vertices;
    PrimitiveType m_type = PrimitiveType::Points;
};

} // namespace sf
