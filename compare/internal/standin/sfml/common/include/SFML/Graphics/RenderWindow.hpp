#pragma once

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Window/Window.hpp>

namespace sf {

class RenderWindow : public Window, public RenderTarget {
public:
    RenderWindow();
    explicit RenderWindow(WindowHandle handle, const ContextSettings& settings = ContextSettings());

#if SFML_VERSION_MAJOR >= 3
    RenderWindow(VideoMode mode, const String& title, std::uint32_t style = Style::Default,
                 State state = State::Windowed, const ContextSettings& settings = {});
    RenderWindow(VideoMode mode, const String& title, State state,
                 const ContextSettings& settings = {});

    using Window::setIcon;
    void setIcon(const Image& icon);
#else
    RenderWindow(VideoMode mode, const String& title, Uint32 style = Style::Default,
                 const ContextSettings& settings = ContextSettings());

    Image capture() const;
#endif

    Vector2u getSize() const override;
    bool isSrgb() const override;
    bool setActive(bool active = true) override;

protected:
    void onCreate() override;
    // The view stays as it is, and is stretched over the new size.
    void onResize() override;
};

} // namespace sf
