#include <SFML/Graphics/Rect.hpp>

namespace sf {

template class Rect<float>;

} // namespace sf
