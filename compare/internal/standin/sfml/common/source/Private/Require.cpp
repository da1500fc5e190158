#include <SFML/Private/Require.hpp>

namespace sf {

#if SFML_VERSION_MAJOR >= 3
namespace priv {

void require(bool succeeded, const char* message) {
    if (!succeeded) {
        throwException(message);
    }
}

} // namespace priv
#endif

} // namespace sf
