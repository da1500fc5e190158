#include <SFML/Graphics/RenderStates.hpp>

namespace sf {

RenderStates::RenderStates(const BlendMode& blending) : blendMode(blending) {}

RenderStates::RenderStates(const StencilMode& stencil) : stencilMode(stencil) {}

RenderStates::RenderStates(const Transform& placement) : transform(placement) {}

RenderStates::RenderStates(const Texture* picture) : texture(picture) {}

RenderStates::RenderStates(const Shader* effect) : shader(effect) {}

RenderStates::RenderStates(const BlendMode& blending, const StencilMode& stencil,
                           const Transform& placement, CoordinateType coordinates,
                           const Texture* picture, const Shader* effect)
    : blendMode(blending), stencilMode(stencil), transform(placement), coordinateType(coordinates),
      texture(picture), shader(effect) {}

const RenderStates RenderStates::Default;

} // namespace sf
