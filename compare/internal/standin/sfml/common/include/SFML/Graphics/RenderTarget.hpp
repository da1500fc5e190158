#pragma once

#include <SFML/Graphics/Color.hpp>
#include <SFML/Graphics/Drawable.hpp>
#include <SFML/Graphics/PrimitiveType.hpp>
#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <SFML/Graphics/View.hpp>
#include <host/Graphics.hpp>

namespace sf {

class VertexBuffer;

class RenderTarget {
public:
    RenderTarget(const RenderTarget&) = delete;
    RenderTarget& operator=(const RenderTarget&) = delete;
    virtual ~RenderTarget();

#if SFML_VERSION_MAJOR >= 3
    RenderTarget(RenderTarget&&) noexcept = default;
    RenderTarget& operator=(RenderTarget&&) noexcept = default;

    void clear(Color color, StencilValue stencil);
    void clearStencil(StencilValue stencil);
    IntRect getScissor(const View& view) const;
#endif

    void clear(priv::Passed<Color> color = Color::Black);

    void setView(const View& view);
    const View& getView() const;
    const View& getDefaultView() const;
    IntRect getViewport(const View& view) const;
    Vector2f mapPixelToCoords(priv::Passed<Vector2i> point) const;
    Vector2f mapPixelToCoords(priv::Passed<Vector2i> point, const View& view) const;
    Vector2i mapCoordsToPixel(priv::Passed<Vector2f> point) const;
    Vector2i mapCoordsToPixel(priv::Passed<Vector2f> point, const View& view) const;

    void draw(const Drawable& drawable, const RenderStates& states = RenderStates::Default);
    void draw(const Vertex* vertices, std::size_t count, PrimitiveType type,
              const RenderStates& states = RenderStates::Default);
    void draw(const VertexBuffer& buffer, const RenderStates& states = RenderStates::Default);
    void draw(const VertexBuffer& buffer, std::size_t first, std::size_t count,
              const RenderStates& states = RenderStates::Default);

    virtual Vector2u getSize() const = 0;
    virtual bool isSrgb() const;
    virtual bool setActive(bool active = true);
    void pushGLStates();
    void popGLStates();
    void resetGLStates();

protected:
    RenderTarget();

    void initialize();

private:
    friend class RenderTexture;
    friend class RenderWindow;
    friend class Shape;
    friend class Sprite;
    friend class Text;
    friend class VertexArray;

    // Scales fractions of the target's size to whole pixels.
    IntRect toPixels(const FloatRect& fractions) const;
    host::Placement place(const void* owner, const RenderStates& states, const Transform& own,
                          const Texture* texture) const;
    void drawVertices(const void* owner, const Vertex* vertices, std::size_t count,
                      PrimitiveType type, const RenderStates& states);

    int m_surface = 0;
    View m_defaultView;
    View m_view;
};

} // namespace sf
