#include <SFML/Graphics/Color.hpp>

namespace sf {

#if SFML_VERSION_MAJOR == 2
#define SFML_COLOR const Color
#include <SFML/Private/Colors.inl>
#endif

} // namespace sf
