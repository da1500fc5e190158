#include <SFML/Graphics/RenderStates.hpp>

namespace sf {

RenderStates::RenderStates(const BlendMode& blending) : blendMode(blending) {}

RenderStates::RenderStates(const Transform& placement) : transform(placement) {}

RenderStates::RenderStates(const Texture* picture) : texture(picture) {}

RenderStates::RenderStates(const Shader* effect) : shader(effect) {}

RenderStates::RenderStates(const BlendMode& blending, const Transform& placement,
                           const Texture* picture, const Shader* effect)
    : blendMode(blending), transform(placement), texture(picture), shader(effect) {}

const RenderStates RenderStates::Default;

} // namespace sf
