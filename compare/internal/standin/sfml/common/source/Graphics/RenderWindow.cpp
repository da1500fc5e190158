#include <SFML/Graphics/RenderWindow.hpp>

#include <SFML/Graphics/Texture.hpp>

namespace sf {

RenderWindow::RenderWindow() = default;

RenderWindow::RenderWindow(WindowHandle handle, const ContextSettings& settings)
    : Window(handle, settings) {}

#if SFML_VERSION_MAJOR >= 3
RenderWindow::RenderWindow(VideoMode mode, const String& title, std::uint32_t style, State state,
                           const ContextSettings& settings)
    : Window(mode, title, style, state, settings) {
    RenderWindow::onCreate();
}

RenderWindow::RenderWindow(VideoMode mode, const String& title, State state,
                           const ContextSettings& settings)
    : RenderWindow(mode, title, Style::Default, state, settings) {}

void RenderWindow::setIcon(const Image& /*icon*/) {}
#else
RenderWindow::RenderWindow(VideoMode mode, const String& title, Uint32 style,
                           const ContextSettings& settings)
    : Window(mode, title, style, settings) {
    RenderWindow::onCreate();
}

Image RenderWindow::capture() const {
    Texture texture;
    texture.create(getSize().x, getSize().y);
    texture.update(*this);
    return texture.copyToImage();
}
#endif

Vector2u RenderWindow::getSize() const {
    return Window::getSize();
}

bool RenderWindow::isSrgb() const {
    return getSettings().sRgbCapable;
}

bool RenderWindow::setActive(bool active) {
    return Window::setActive(active);
}

void RenderWindow::onCreate() {
    m_surface = surfaceId();
    initialize();
}

void RenderWindow::onResize() {
    setView(getView());
}

} // namespace sf
