// The one file of the stand-in that is compiled with exceptions.
#include <SFML/Private/Require.hpp>
#include <SFML/System/Exception.hpp>

void sf::priv::throwException(const char* message) {
    throw Exception(message);
}
