#include <SFML/Private/NativeWindow.hpp>
#include <SFML/Window/Mouse.hpp>
#include <SFML/Window/WindowBase.hpp>
#include <host/Desktop.hpp>

namespace sf {

bool Mouse::isButtonPressed(Button button) {
    return host::isButtonPressed(static_cast<int>(button));
}

Vector2i Mouse::getPosition() {
    host::Point place{};
    host::getMouse(&place);
    return Vector2i(place.x, place.y) + priv::NativeWindow::inputOrigin();
}

Vector2i Mouse::getPosition(const WindowBase& relativeTo) {
    return relativeTo.isOpen() ? getPosition() - relativeTo.getPosition() : Vector2i();
}

void Mouse::setPosition(priv::Passed<Vector2i> position) {
    const Vector2i place = position - priv::NativeWindow::inputOrigin();
    host::setMouse(place.x, place.y);
}

void Mouse::setPosition(priv::Passed<Vector2i> position, const WindowBase& relativeTo) {
    setPosition(position + relativeTo.getPosition());
}

} // namespace sf
