#pragma once

#include <SFML/System/Vector2.hpp>

#if SFML_VERSION_MAJOR >= 3
#include <optional>
#endif

namespace sf {

// The pointer is not part of a frame, so a cursor holds nothing.
class Cursor {
public:
    enum SFML_SCOPED Type {
        Arrow,
        ArrowWait,
        Wait,
        Text,
        Hand,
        SizeHorizontal,
        SizeVertical,
        SizeTopLeftBottomRight,
        SizeBottomLeftTopRight,
        SizeLeft,
        SizeRight,
        SizeTop,
        SizeBottom,
        SizeTopLeft,
        SizeBottomRight,
        SizeBottomLeft,
        SizeTopRight,
        SizeAll,
        Cross,
        Help,
        NotAllowed
    };

    Cursor(const Cursor&) = delete;
    Cursor& operator=(const Cursor&) = delete;
#if SFML_VERSION_MAJOR >= 3
    Cursor(Cursor&&) noexcept = default;
    Cursor& operator=(Cursor&&) noexcept = default;
    Cursor(const std::uint8_t* pixels, Vector2u size, Vector2u hotspot);
    explicit Cursor(Type type);

    static std::optional<Cursor> createFromPixels(const std::uint8_t* pixels, Vector2u size,
                                                  Vector2u hotspot);
    static std::optional<Cursor> createFromSystem(Type type);
#else
    Cursor();

    bool loadFromPixels(const Uint8* pixels, Vector2u size, Vector2u hotspot);
    bool loadFromSystem(Type type);
#endif
};

} // namespace sf
