#pragma once

#include <SFML/System/Clock.hpp>
#include <SFML/Window/ContextSettings.hpp>
#include <SFML/Window/GlResource.hpp>
#include <SFML/Window/WindowBase.hpp>

namespace sf {

class Window : public WindowBase, GlResource {
public:
    Window();
    explicit Window(WindowHandle handle, const ContextSettings& settings = ContextSettings());

#if SFML_VERSION_MAJOR >= 3
    Window(VideoMode mode, const String& title, std::uint32_t style = Style::Default,
           State state = State::Windowed, const ContextSettings& settings = {});
    Window(VideoMode mode, const String& title, State state, const ContextSettings& settings = {});

    void create(VideoMode mode, const String& title, std::uint32_t style = Style::Default,
                State state = State::Windowed) override;
    virtual void create(VideoMode mode, const String& title, std::uint32_t style, State state,
                        const ContextSettings& settings);
    void create(VideoMode mode, const String& title, State state) override;
    virtual void create(VideoMode mode, const String& title, State state,
                        const ContextSettings& settings);
#else
    Window(VideoMode mode, const String& title, Uint32 style = Style::Default,
           const ContextSettings& settings = ContextSettings());

    void create(VideoMode mode, const String& title, Uint32 style = Style::Default) override;
    virtual void create(VideoMode mode, const String& title, Uint32 style,
                        const ContextSettings& settings);
#endif

    void create(WindowHandle handle) override;
    virtual void create(WindowHandle handle, const ContextSettings& settings);
    void close() override;

    const ContextSettings& getSettings() const;
    void setVerticalSyncEnabled(bool enabled);
    void setFramerateLimit(unsigned int limit);
    bool setActive(bool active = true) const;
    void display();

private:
    ContextSettings m_settings;
};

} // namespace sf
