#pragma once

namespace sf {

// A game cannot add formats of its own.
class SoundFileFactory {
public:
    template <typename T>
    static void registerReader() {
        refuse();
    }

    template <typename T>
    static void registerWriter() {
        refuse();
    }

    template <typename T>
    static void unregisterReader() {}

    template <typename T>
    static void unregisterWriter() {}

private:
    static void refuse();
};

} // namespace sf
