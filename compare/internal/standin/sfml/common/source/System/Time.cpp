#include <SFML/System/Time.hpp>

namespace sf {

#if SFML_VERSION_MAJOR == 2
const Time Time::Zero;
#endif

} // namespace sf
