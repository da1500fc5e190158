#pragma once

#include <SFML/System/Vector2.hpp>
#include <host/Graphics.hpp>

namespace sf {

namespace priv {

// Owns one of the host's surfaces, or none.
class Surface {
public:
    Surface() = default;
    Surface(host::SurfaceKind kind, Vector2u size);
    Surface(const host::Source* source, const host::Area& area);
    Surface(Surface&& other) noexcept;
    Surface& operator=(Surface&& other) noexcept;
    ~Surface();

    int id() const;
    Vector2u size() const;
    void resize(Vector2u size);

    // Works on a surface that has been destroyed too. The host knows no such number, and draws
    // without a texture, as OpenGL does.
    int idEvenIfDestroyed() const;

private:
    int m_id = 0;
    Vector2u m_size;
};

} // namespace priv

} // namespace sf
