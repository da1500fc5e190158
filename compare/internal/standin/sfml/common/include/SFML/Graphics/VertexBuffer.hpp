#pragma once

#include <SFML/Graphics/Drawable.hpp>
#include <SFML/Graphics/PrimitiveType.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <SFML/Window/GlResource.hpp>

#include <vector>

namespace sf {

class VertexBuffer : public Drawable, private GlResource {
public:
    enum SFML_SCOPED Usage { Stream, Dynamic, Static };

    VertexBuffer();
    explicit VertexBuffer(PrimitiveType type);
    explicit VertexBuffer(Usage usage);
    VertexBuffer(PrimitiveType type, Usage usage);

    bool create(std::size_t count);
    std::size_t getVertexCount() const;
    bool update(const Vertex* vertices);
    // The buffer grows only for vertices that start at its beginning.
    bool update(const Vertex* vertices, std::size_t count, unsigned int offset);
    bool update(const VertexBuffer& other);
    void swap(VertexBuffer& other) noexcept;
    unsigned int getNativeHandle() const;
    void setPrimitiveType(PrimitiveType type);
    PrimitiveType getPrimitiveType() const;
    void setUsage(Usage usage);
    VertexBuffer::Usage getUsage() const;
    static void bind(const VertexBuffer* buffer);
    static bool isAvailable();

private:
    friend class RenderTarget;

    void draw(RenderTarget& target, RenderStates states) const override;

    std::vector<Vertex> m_vertices;
    PrimitiveType m_type = PrimitiveType::Points;
    Usage m_usage = Usage::Stream;
    bool m_created = false;
};

#if SFML_VERSION_MAJOR >= 3
void swap(VertexBuffer& left, VertexBuffer& right) noexcept;
#endif

} // namespace sf
