#include <SFML/Window/Cursor.hpp>

namespace sf {

#if SFML_VERSION_MAJOR >= 3
Cursor::Cursor(const std::uint8_t* /*pixels*/, Vector2u /*size*/, Vector2u /*hotspot*/) {}

Cursor::Cursor(Type /*type*/) {}

std::optional<Cursor> Cursor::createFromPixels(const std::uint8_t* pixels, Vector2u size,
                                               Vector2u hotspot) {
    if (pixels == nullptr || size.x == 0 || size.y == 0) {
        return std::nullopt;
    }
    return Cursor(pixels, size, hotspot);
}

std::optional<Cursor> Cursor::createFromSystem(Type type) {
    return Cursor(type);
}
#else
Cursor::Cursor() = default;

bool Cursor::loadFromPixels(const Uint8* pixels, Vector2u size, Vector2u /*hotspot*/) {
    return pixels != nullptr && size.x > 0 && size.y > 0;
}

bool Cursor::loadFromSystem(Type /*type*/) {
    return true;
}
#endif

} // namespace sf
