#pragma once

namespace sf {

enum PrimitiveType {
    Points,
    Lines,
    LineStrip,
    Triangles,
    TriangleStrip,
    TriangleFan,
    Quads,

    // The names that SFML 2.3 and earlier had.
    LinesStrip = LineStrip,
    TrianglesStrip = TriangleStrip,
    TrianglesFan = TriangleFan
};

} // namespace sf
