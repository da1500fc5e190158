#include <SFML/Window/Clipboard.hpp>

#include <algorithm>
#include <array>

namespace sf {
namespace {

// The game has a clipboard of its own. It is not on the heap, where it would look like a leak.
std::array<priv::Letter, 4096> clipboardLetters;

} // namespace

String Clipboard::getString() {
    return clipboardLetters.data();
}

void Clipboard::setString(const String& text) {
    const std::size_t count = std::min(text.getSize(), clipboardLetters.size() - 1);
    std::copy_n(text.begin(), count, clipboardLetters.begin());
    clipboardLetters[count] = 0;
}

} // namespace sf
