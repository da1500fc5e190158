#include <SFML/Graphics/RenderTarget.hpp>

#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/VertexBuffer.hpp>
#include <SFML/Private/HostRect.hpp>

#include <algorithm>
#include <cmath>

namespace sf {

RenderTarget::~RenderTarget() = default;

#if SFML_VERSION_MAJOR >= 3
void RenderTarget::clear(Color color, StencilValue /*stencil*/) {
    clear(color);
}

void RenderTarget::clearStencil(StencilValue /*stencil*/) {}

IntRect RenderTarget::getScissor(const View& view) const {
    return toPixels(view.getScissor());
}
#endif

void RenderTarget::clear(priv::Passed<Color> color) {
    host::clear(m_surface, color.toInteger());
}

void RenderTarget::setView(const View& view) {
    m_view = view;
    const host::Area viewport = priv::toHost(getViewport(view));
    const host::Area scissor = priv::toHost(toPixels(view.m_scissor));
    host::setView(m_surface, m_view.getTransform().getMatrix(), &viewport, &scissor);
}

const View& RenderTarget::getView() const {
    return m_view;
}

const View& RenderTarget::getDefaultView() const {
    return m_defaultView;
}

IntRect RenderTarget::getViewport(const View& view) const {
    return toPixels(view.getViewport());
}

Vector2f RenderTarget::mapPixelToCoords(priv::Passed<Vector2i> point) const {
    return mapPixelToCoords(point, m_view);
}

Vector2f RenderTarget::mapPixelToCoords(priv::Passed<Vector2i> point, const View& view) const {
    const FloatRect viewport(getViewport(view));
    const Vector2f offset = Vector2f(point) - priv::cornerOf(viewport);
    const Vector2f size = priv::sizeOf(viewport);
    return view.getInverseTransform() *
           Vector2f(2 * offset.x / size.x - 1, 1 - 2 * offset.y / size.y);
}

Vector2i RenderTarget::mapCoordsToPixel(priv::Passed<Vector2f> point) const {
    return mapCoordsToPixel(point, m_view);
}

Vector2i RenderTarget::mapCoordsToPixel(priv::Passed<Vector2f> point, const View& view) const {
    const FloatRect viewport(getViewport(view));
    const Vector2f unit = view.getTransform() * point;
    const Vector2f size = priv::sizeOf(viewport);
    return Vector2i(Vector2f((unit.x + 1) / 2 * size.x, (1 - unit.y) / 2 * size.y) +
                    priv::cornerOf(viewport));
}

void RenderTarget::draw(const Drawable& drawable, const RenderStates& states) {
    drawable.draw(*this, states);
}

void RenderTarget::draw(const Vertex* vertices, std::size_t count, PrimitiveType type,
                        const RenderStates& states) {
    drawVertices(vertices, vertices, count, type, states);
}

void RenderTarget::draw(const VertexBuffer& buffer, const RenderStates& states) {
    draw(buffer, 0, buffer.getVertexCount(), states);
}

void RenderTarget::draw(const VertexBuffer& buffer, std::size_t first, std::size_t count,
                        const RenderStates& states) {
    if (first < buffer.getVertexCount()) {
        drawVertices(&buffer, &buffer.m_vertices[first],
                     std::min(count, buffer.getVertexCount() - first), buffer.getPrimitiveType(),
                     states);
    }
}

bool RenderTarget::isSrgb() const {
    return false;
}

bool RenderTarget::setActive(bool /*active*/) {
    return true;
}

void RenderTarget::pushGLStates() {}

void RenderTarget::popGLStates() {}

void RenderTarget::resetGLStates() {}

RenderTarget::RenderTarget() = default;

void RenderTarget::initialize() {
    m_defaultView = View(FloatRect({0, 0}, Vector2f(getSize())));
    setView(m_defaultView);
}

IntRect RenderTarget::toPixels(const FloatRect& fractions) const {
    const Vector2f size(getSize());
    const auto scale = [size](Vector2f part) {
        return Vector2i(Vector2f(std::round(size.x * part.x), std::round(size.y * part.y)));
    };
    return {scale(priv::cornerOf(fractions)), scale(priv::sizeOf(fractions))};
}

host::Placement RenderTarget::place(const void* owner, const RenderStates& states,
                                    const Transform& own, const Texture* texture) const {
    int surface = m_surface;
#if SFML_VERSION_MAJOR >= 3
    if (states.stencilMode.stencilOnly) {
        surface = 0;
    }
#endif

    const int picture = texture != nullptr ? texture->m_surface.idEvenIfDestroyed() : 0;
    return {surface,           owner,  states.transform.getMatrix(), own.getMatrix(),
            &states.blendMode, picture};
}

void RenderTarget::drawVertices(const void* owner, const Vertex* vertices, std::size_t count,
                                PrimitiveType type, const RenderStates& states) {
    if (vertices == nullptr || count == 0) {
        return;
    }
    // The host's reads are not checked, so these two show vertices that have been deleted.
    for (const volatile Vertex* vertex : {vertices, vertices + count - 1}) {
        [[maybe_unused]] const float x = vertex->position.x;
    }
#if SFML_VERSION_MAJOR >= 3
    const bool normalized = states.coordinateType == CoordinateType::Normalized;
#else
    const bool normalized = false;
#endif

    const host::Placement placement = place(owner, states, Transform::Identity, states.texture);
    host::drawVertices(&placement, static_cast<int>(type), normalized, vertices, count);
}

} // namespace sf
