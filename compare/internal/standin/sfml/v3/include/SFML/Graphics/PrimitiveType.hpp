#pragma once

namespace sf {

enum class PrimitiveType { Points, Lines, LineStrip, Triangles, TriangleStrip, TriangleFan };

} // namespace sf
