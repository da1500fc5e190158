#include <SFML/Window/Window.hpp>

#include <SFML/Private/NativeWindow.hpp>
#include <host/Desktop.hpp>

namespace sf {

Window::Window() = default;

Window::Window(WindowHandle handle, const ContextSettings& settings)
    : WindowBase(handle), m_settings(settings) {}

#if SFML_VERSION_MAJOR >= 3
Window::Window(VideoMode mode, const String& title, std::uint32_t style, State state,
               const ContextSettings& settings)
    : WindowBase(mode, title, style, state), m_settings(settings) {}

Window::Window(VideoMode mode, const String& title, State state, const ContextSettings& settings)
    : WindowBase(mode, title, state), m_settings(settings) {}

void Window::create(VideoMode mode, const String& title, std::uint32_t style, State state) {
    Window::create(mode, title, style, state, {});
}

void Window::create(VideoMode mode, const String& title, std::uint32_t style, State state,
                    const ContextSettings& settings) {
    m_settings = settings;
    WindowBase::create(mode, title, style, state);
}

void Window::create(VideoMode mode, const String& title, State state) {
    Window::create(mode, title, state, {});
}

void Window::create(VideoMode mode, const String& title, State state,
                    const ContextSettings& settings) {
    Window::create(mode, title, Style::Default, state, settings);
}
#else
Window::Window(VideoMode mode, const String& title, Uint32 style, const ContextSettings& settings)
    : WindowBase(mode, title, style), m_settings(settings) {}

void Window::create(VideoMode mode, const String& title, Uint32 style) {
    Window::create(mode, title, style, ContextSettings());
}

void Window::create(VideoMode mode, const String& title, Uint32 style,
                    const ContextSettings& settings) {
    m_settings = settings;
    WindowBase::create(mode, title, style);
}
#endif

void Window::create(WindowHandle handle) {
    WindowBase::create(handle);
}

void Window::create(WindowHandle handle, const ContextSettings& /*settings*/) {
    WindowBase::create(handle);
}

void Window::close() {
    WindowBase::close();
}

const ContextSettings& Window::getSettings() const {
    return m_settings;
}

void Window::setVerticalSyncEnabled(bool enabled) {
    if (m_native) {
        m_native->setVerticalSync(enabled);
    }
}

void Window::setFramerateLimit(unsigned int limit) {
    if (m_native) {
        m_native->setFrameLimit(limit);
    }
}

bool Window::setActive(bool /*active*/) const {
    return isOpen();
}

void Window::display() {
    if (m_native) {
        host::display(m_native->id());
    }
}

} // namespace sf
