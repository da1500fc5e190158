#include <SFML/Audio/SoundFileFactory.hpp>

#include <host/Desktop.hpp>

namespace sf {

void SoundFileFactory::refuse() {
    host::unsupported("sf::SoundFileFactory");
}

} // namespace sf
