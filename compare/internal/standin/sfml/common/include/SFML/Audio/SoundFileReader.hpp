#pragma once

#include <SFML/Private/Files.hpp>
#include <SFML/Private/SoundFormat.hpp>

namespace sf {

class InputStream;

class SoundFileReader {
public:
    using Info = priv::SoundFormat;

    virtual ~SoundFileReader() = default;

#if SFML_VERSION_MAJOR >= 3
    virtual std::optional<Info> open(InputStream& stream) = 0;
#else
    virtual bool open(InputStream& stream, Info& info) = 0;
#endif

    virtual void seek(std::uint64_t offset) = 0;
    virtual std::uint64_t read(std::int16_t* samples, std::uint64_t most) = 0;
};

} // namespace sf
