#pragma once

#include <SFML/Private/Files.hpp>
#include <SFML/System/InputStream.hpp>
#include <host/Graphics.hpp>

#include <vector>

namespace sf {

namespace priv {

// The bytes of a picture, font or sound, wherever they come from. It lives for one load.
class Asset {
public:
    explicit Asset(const Path& path);
    Asset(const void* data, std::size_t size);
    explicit Asset(InputStream& stream);
    Asset(const Asset&) = delete;
    Asset& operator=(const Asset&) = delete;

    const host::Source* source() const;

    // Tells sf::err() that this could not be loaded as, say, a "font". Returns false.
    bool fail(const char* kind) const;

private:
    std::vector<char> m_streamed;
    host::Source m_source{};
};

} // namespace priv

} // namespace sf
