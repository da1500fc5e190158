#include <SFML/Window/WindowBase.hpp>

#include <SFML/Private/NativeWindow.hpp>
#include <host/Desktop.hpp>

namespace sf {

WindowBase::WindowBase() = default;

WindowBase::WindowBase(WindowHandle handle) {
    WindowBase::create(handle);
}

WindowBase::~WindowBase() = default;

#if SFML_VERSION_MAJOR >= 3
WindowBase::WindowBase(VideoMode mode, const String& title, std::uint32_t style, State state) {
    WindowBase::create(mode, title, style, state);
}

WindowBase::WindowBase(VideoMode mode, const String& title, State state)
    : WindowBase(mode, title, Style::Default, state) {}

WindowBase::WindowBase(WindowBase&& /*other*/) noexcept = default;

WindowBase& WindowBase::operator=(WindowBase&& /*other*/) noexcept = default;

void WindowBase::create(VideoMode mode, const String& /*title*/, std::uint32_t /*style*/,
                        State state) {
    open(mode, mode.size, state == State::Fullscreen);
}

void WindowBase::create(VideoMode mode, const String& title, State state) {
    create(mode, title, Style::Default, state);
}

void WindowBase::close() {
    m_native.reset();
}

void WindowBase::setMinimumSize(const std::optional<Vector2u>& /*size*/) {}

void WindowBase::setMaximumSize(const std::optional<Vector2u>& /*size*/) {}

void WindowBase::setIcon(Vector2u /*size*/, const std::uint8_t* /*pixels*/) {}

WindowHandle WindowBase::getNativeHandle() const {
    return m_native.get();
}
#else
WindowBase::WindowBase(VideoMode mode, const String& title, Uint32 style) {
    WindowBase::create(mode, title, style);
}

void WindowBase::create(VideoMode mode, const String& /*title*/, Uint32 style) {
    open(mode, {mode.width, mode.height}, (style & Style::Fullscreen) != 0);
}

void WindowBase::close() {
    m_native.reset();
}

void WindowBase::setIcon(unsigned int /*width*/, unsigned int /*height*/, const Uint8* /*pixels*/) {
}

WindowHandle WindowBase::getSystemHandle() const {
    return m_native.get();
}
#endif

void WindowBase::create(WindowHandle /*handle*/) {
    host::unsupported("a window made from a sf::WindowHandle");
}

bool WindowBase::isOpen() const {
    return m_native != nullptr;
}

Vector2i WindowBase::getPosition() const {
    return m_native ? m_native->position() : Vector2i();
}

void WindowBase::setPosition(priv::Passed<Vector2i> position) {
    if (m_native) {
        m_native->setPosition(position);
    }
}

Vector2u WindowBase::getSize() const {
    return m_size;
}

void WindowBase::setSize(priv::Passed<Vector2u> size) {
    if (m_native) {
        m_native->setSize(size);
        resized(size);
    }
}

bool WindowBase::hasFocus() const {
    return isOpen();
}

void WindowBase::setTitle(const String& /*title*/) {}

void WindowBase::setVisible(bool /*visible*/) {}

void WindowBase::setMouseCursorVisible(bool /*visible*/) {}

void WindowBase::setMouseCursorGrabbed(bool /*grabbed*/) {}

void WindowBase::setMouseCursor(const Cursor& /*cursor*/) {}

void WindowBase::setKeyRepeatEnabled(bool /*enabled*/) {}

void WindowBase::setJoystickThreshold(float /*threshold*/) {}

void WindowBase::requestFocus() {}

bool WindowBase::createVulkanSurface(const VkInstance& /*instance*/, VkSurfaceKHR& /*surface*/,
                                     const VkAllocationCallbacks* /*allocator*/) {
    return false;
}

void WindowBase::onCreate() {}

void WindowBase::onResize() {}

void WindowBase::open(VideoMode mode, Vector2u size, bool fullscreen) {
    m_native.reset();
    if (fullscreen && !mode.isValid()) {
        const VideoMode desktop = VideoMode::getDesktopMode();
#if SFML_VERSION_MAJOR >= 3
        size = desktop.size;
#else
        size = {desktop.width, desktop.height};
#endif
    }
    m_native = std::make_unique<priv::NativeWindow>(size, fullscreen);
    m_size = size;
    onCreate(); // NOLINT(clang-analyzer-optin.cplusplus.VirtualCall): as in SFML itself
}

void WindowBase::resized(Vector2u size) {
    m_size = size;
    onResize();
}

int WindowBase::surfaceId() const {
    return m_native ? m_native->id() : 0;
}

} // namespace sf
