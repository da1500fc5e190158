#include <SFML/Private/NativeWindow.hpp>

#include <SFML/Window/VideoMode.hpp>
#include <host/Desktop.hpp>

#include <utility>

namespace sf {

namespace priv {

namespace {

constexpr unsigned int screenRefreshRate = 60;

// The newest window gets the input, and the host gives the mouse in its pixels.
int inputWindow = 0;
Vector2i inputWindowPosition;

} // namespace

NativeWindow::NativeWindow(Vector2u size, bool fullscreen)
    : m_surface(host::SurfaceKind::Window, size) {
    host::openWindow(id(), static_cast<int>(size.x), static_cast<int>(size.y));
    inputWindow = id();
    const VideoMode desktop = VideoMode::getDesktopMode();
#if SFML_VERSION_MAJOR >= 3
    const Vector2i desktopSize(desktop.size);
#else
    const Vector2i desktopSize(Vector2u(desktop.width, desktop.height));
#endif

    setPosition(fullscreen ? Vector2i() : (desktopSize - Vector2i(size)) / 2);
}

NativeWindow::~NativeWindow() {
    host::closeWindow(id());
}

Vector2i NativeWindow::inputOrigin() {
    return inputWindowPosition;
}

int NativeWindow::id() const {
    return m_surface.id();
}

Vector2i NativeWindow::position() const {
    return m_position;
}

void NativeWindow::setPosition(Vector2i position) {
    m_position = position;
    if (id() == inputWindow) {
        inputWindowPosition = position;
    }
}

void NativeWindow::setSize(Vector2u size) {
    m_resized = m_resized || size != m_surface.size();
    m_surface.resize(size);
    host::resizeWindow(id(), static_cast<int>(size.x), static_cast<int>(size.y));
}

void NativeWindow::setFrameLimit(unsigned int limit) {
    m_frameLimit = limit;
    applyFrameRate();
}

void NativeWindow::setVerticalSync(bool enabled) {
    m_verticalSync = enabled;
    applyFrameRate();
}

bool NativeWindow::poll(host::Event& event) {
    using Kind = host::Event::Kind;
    if (std::exchange(m_resized, false)) {
        const Vector2i size(m_surface.size());
        event = {Kind::Resized, 0, size.x, size.y};
        return true;
    }
    if (!host::pollEvent(id(), &event)) {
        return false;
    }
    const auto modifier =
        static_cast<unsigned int>(event.code - static_cast<int>(Keyboard::Key::LControl));
    if (event.kind == Kind::Resized) {
        m_surface.resize(Vector2u(Vector2i(event.x, event.y)));
    } else if (event.kind == Kind::KeyPressed && modifier < 8) {
        m_modifiers |= 1U << modifier;
    } else if (event.kind == Kind::KeyReleased && modifier < 8) {
        m_modifiers &= ~(1U << modifier);
    }
    return true;
}

bool NativeWindow::isHeld(Keyboard::Key left) const {
    const int bit = static_cast<int>(left) - static_cast<int>(Keyboard::Key::LControl);
    return (m_modifiers & (0x11U << bit)) != 0;
}

void NativeWindow::applyFrameRate() const {
    unsigned int rate = m_frameLimit;
    if (m_verticalSync && (rate == 0 || rate > screenRefreshRate)) {
        rate = screenRefreshRate;
    }
    host::limitFrameRate(id(), static_cast<int>(rate));
}

} // namespace priv

} // namespace sf
