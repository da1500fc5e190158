#pragma once

namespace sf {

enum class CoordinateType { Normalized, Pixels };

} // namespace sf
