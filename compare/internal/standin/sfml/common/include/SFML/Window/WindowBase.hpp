#pragma once

#include <SFML/System/String.hpp>
#include <SFML/System/Time.hpp>
#include <SFML/System/Vector2.hpp>
#include <SFML/Window/Cursor.hpp>
#include <SFML/Window/Event.hpp>
#include <SFML/Window/VideoMode.hpp>
#include <SFML/Window/Vulkan.hpp>
#include <SFML/Window/WindowHandle.hpp>

#include <memory>

#if SFML_VERSION_MAJOR >= 3
#include <SFML/Private/Handlers.hpp>
#include <SFML/Window/WindowEnums.hpp>

#include <optional>
#else
#include <SFML/Window/WindowStyle.hpp>
#endif

namespace sf {
namespace priv {
class NativeWindow;
} // namespace priv

class WindowBase {
public:
    WindowBase();
    explicit WindowBase(WindowHandle handle);
    WindowBase(const WindowBase&) = delete;
    WindowBase& operator=(const WindowBase&) = delete;
    virtual ~WindowBase();

#if SFML_VERSION_MAJOR >= 3
    WindowBase(VideoMode mode, const String& title, std::uint32_t style = Style::Default,
               State state = State::Windowed);
    WindowBase(VideoMode mode, const String& title, State state);
    WindowBase(WindowBase&& other) noexcept;
    WindowBase& operator=(WindowBase&& other) noexcept;

    virtual void create(VideoMode mode, const String& title, std::uint32_t style = Style::Default,
                        State state = State::Windowed);
    virtual void create(VideoMode mode, const String& title, State state);
    virtual void close();

    std::optional<Event> pollEvent();
    std::optional<Event> waitEvent(Time timeout = Time::Zero);

    template <typename... Handlers>
    void handleEvents(Handlers&&... handlers) {
        auto all = priv::combineHandlers(std::forward<Handlers>(handlers)...);
        while (std::optional<Event> event = pollEvent()) {
            event->visit([&all](auto& kind) {
                if constexpr (std::is_invocable_v<decltype(all)&, decltype(kind)>) {
                    all(kind);
                }
            });
        }
    }

    void setMinimumSize(const std::optional<Vector2u>& size);
    void setMaximumSize(const std::optional<Vector2u>& size);
    void setIcon(Vector2u size, const std::uint8_t* pixels);
    WindowHandle getNativeHandle() const;
#else
    WindowBase(VideoMode mode, const String& title, Uint32 style = Style::Default);

    virtual void create(VideoMode mode, const String& title, Uint32 style = Style::Default);
    virtual void close();

    bool pollEvent(Event& event);
    bool waitEvent(Event& event);

    void setIcon(unsigned int width, unsigned int height, const Uint8* pixels);
    WindowHandle getSystemHandle() const;
#endif

    virtual void create(WindowHandle handle);
    bool isOpen() const;
    Vector2i getPosition() const;
    void setPosition(priv::Passed<Vector2i> position);
    Vector2u getSize() const;
    void setSize(priv::Passed<Vector2u> size);
    bool hasFocus() const;

    // These change nothing that a game or its frames can show.
    void setTitle(const String& title);
    void setVisible(bool visible);
    void setMouseCursorVisible(bool visible);
    void setMouseCursorGrabbed(bool grabbed);
    void setMouseCursor(const Cursor& cursor);
    void setKeyRepeatEnabled(bool enabled);
    void setJoystickThreshold(float threshold);
    void requestFocus();
    bool createVulkanSurface(const VkInstance& instance, VkSurfaceKHR& surface,
                             const VkAllocationCallbacks* allocator = nullptr);

protected:
    virtual void onCreate();
    virtual void onResize();

private:
    friend class RenderWindow;
    friend class Texture;
    friend class Window;

    void open(VideoMode mode, Vector2u size, bool fullscreen);
    void resized(Vector2u size);
    int surfaceId() const;

    std::unique_ptr<priv::NativeWindow> m_native;
    Vector2u m_size;
};

} // namespace sf
