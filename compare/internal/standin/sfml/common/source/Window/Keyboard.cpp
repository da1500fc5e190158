#include <SFML/System/String.hpp>
#include <SFML/Window/Keyboard.hpp>
#include <host/Desktop.hpp>

#include <algorithm>
#include <array>

namespace sf {
namespace {

using Scan = Keyboard::Scan;

// Where each key is on a US keyboard, in the order of the keys' numbers.
// clang-format off
constexpr std::array<Keyboard::Scancode, Keyboard::KeyCount> usLayout{
    Scan::A, Scan::B, Scan::C, Scan::D, Scan::E, Scan::F, Scan::G, Scan::H, Scan::I, Scan::J,
    Scan::K, Scan::L, Scan::M, Scan::N, Scan::O, Scan::P, Scan::Q, Scan::R, Scan::S, Scan::T,
    Scan::U, Scan::V, Scan::W, Scan::X, Scan::Y, Scan::Z, Scan::Num0, Scan::Num1, Scan::Num2,
    Scan::Num3, Scan::Num4, Scan::Num5, Scan::Num6, Scan::Num7, Scan::Num8, Scan::Num9,
    Scan::Escape, Scan::LControl, Scan::LShift, Scan::LAlt, Scan::LSystem, Scan::RControl,
    Scan::RShift, Scan::RAlt, Scan::RSystem, Scan::Application, Scan::LBracket, Scan::RBracket,
    Scan::Semicolon, Scan::Comma, Scan::Period, Scan::Apostrophe, Scan::Slash, Scan::Backslash,
    Scan::Grave, Scan::Equal, Scan::Hyphen, Scan::Space, Scan::Enter, Scan::Backspace, Scan::Tab,
    Scan::PageUp, Scan::PageDown, Scan::End, Scan::Home, Scan::Insert, Scan::Delete,
    Scan::NumpadPlus, Scan::NumpadMinus, Scan::NumpadMultiply, Scan::NumpadDivide, Scan::Left,
    Scan::Right, Scan::Up, Scan::Down, Scan::Numpad0, Scan::Numpad1, Scan::Numpad2, Scan::Numpad3,
    Scan::Numpad4, Scan::Numpad5, Scan::Numpad6, Scan::Numpad7, Scan::Numpad8, Scan::Numpad9,
    Scan::F1, Scan::F2, Scan::F3, Scan::F4, Scan::F5, Scan::F6, Scan::F7, Scan::F8, Scan::F9,
    Scan::F10, Scan::F11, Scan::F12, Scan::F13, Scan::F14, Scan::F15, Scan::Pause,
};

// What is written on each key, in the same order.
constexpr std::array<const char*, Keyboard::KeyCount> keyLabels{
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S",
    "T", "U", "V", "W", "X", "Y", "Z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "Escape",
    "LControl", "LShift", "LAlt", "LSystem", "RControl", "RShift", "RAlt", "RSystem", "Menu", "[",
    "]", ";", ",", ".", "'", "/", "\\", "`", "=", "-", "Space", "Enter", "Backspace", "Tab",
    "PageUp", "PageDown", "End", "Home", "Insert", "Delete", "Add", "Subtract", "Multiply",
    "Divide", "Left", "Right", "Up", "Down", "Numpad0", "Numpad1", "Numpad2", "Numpad3", "Numpad4",
    "Numpad5", "Numpad6", "Numpad7", "Numpad8", "Numpad9", "F1", "F2", "F3", "F4", "F5", "F6", "F7",
    "F8", "F9", "F10", "F11", "F12", "F13", "F14", "F15", "Pause",
};
// clang-format on

} // namespace

bool Keyboard::isKeyPressed(Key key) {
    return delocalize(key) != Scan::Unknown && host::isKeyPressed(static_cast<int>(key));
}

bool Keyboard::isKeyPressed(Scancode code) {
    return isKeyPressed(localize(code));
}

Keyboard::Key Keyboard::localize(Scancode code) {
    if (code == Scan::NumpadEnter) {
        return Key::Enter;
    }
    const auto index = std::find(usLayout.begin(), usLayout.end(), code) - usLayout.begin();
    return index == KeyCount ? Key::Unknown : static_cast<Key>(index);
}

Keyboard::Scancode Keyboard::delocalize(Key key) {
    const auto index = static_cast<std::size_t>(key);
    return index < usLayout.size() ? usLayout[index] : Scan::Unknown;
}

String Keyboard::getDescription(Scancode code) {
    const Key key = localize(code);
    return key == Key::Unknown ? "Unknown" : keyLabels[static_cast<std::size_t>(key)];
}

void Keyboard::setVirtualKeyboardVisible(bool /*visible*/) {}

} // namespace sf
