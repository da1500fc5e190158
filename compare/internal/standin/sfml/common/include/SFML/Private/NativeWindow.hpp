#pragma once

#include <SFML/Private/Surface.hpp>
#include <SFML/Window/Keyboard.hpp>

namespace host {
struct Event;
} // namespace host

namespace sf {
namespace priv {

// An open window on the host's desktop: the part that is the same in every version.
class NativeWindow {
public:
    NativeWindow(Vector2u size, bool fullscreen);
    NativeWindow(const NativeWindow&) = delete;
    NativeWindow& operator=(const NativeWindow&) = delete;
    ~NativeWindow();

    // Where on the desktop the window that gets the input is.
    static Vector2i inputOrigin();

    int id() const;
    Vector2i position() const;
    void setPosition(Vector2i position);
    void setSize(Vector2u size);
    void setFrameLimit(unsigned int limit);
    void setVerticalSync(bool enabled);

    bool poll(host::Event& event);

    // Describes a key's event as SFML does, with the modifiers that are held.
    template <typename KeyEvent>
    KeyEvent keyEvent(int code) const {
        using Key = Keyboard::Key;
        const auto key = static_cast<Key>(code);
        return {key,
                Keyboard::delocalize(key),
                isHeld(Key::LAlt),
                isHeld(Key::LControl),
                isHeld(Key::LShift),
                isHeld(Key::LSystem)};
    }

private:
    // Whether this left-hand modifier is held, or the same one on the right.
    bool isHeld(Keyboard::Key left) const;
    void applyFrameRate() const;

    Surface m_surface;
    Vector2i m_position;
    unsigned int m_frameLimit = 0;
    bool m_verticalSync = false;
    bool m_resized = false;       // by the game, which gets an event for that too
    unsigned int m_modifiers = 0; // a bit for each key from LControl to RSystem
};

} // namespace priv
} // namespace sf
