#pragma once

#include <SFML/Graphics/BlendMode.hpp>
#include <SFML/Graphics/CoordinateType.hpp>
#include <SFML/Graphics/StencilMode.hpp>
#include <SFML/Graphics/Transform.hpp>

namespace sf {

class Shader;
class Texture;

struct RenderStates {
    constexpr RenderStates() = default;
    RenderStates(const BlendMode& blending);
    RenderStates(const StencilMode& stencil);
    RenderStates(const Transform& placement);
    RenderStates(const Texture* picture);
    RenderStates(const Shader* effect);
    RenderStates(const BlendMode& blending, const StencilMode& stencil, const Transform& placement,
                 CoordinateType coordinates, const Texture* picture, const Shader* effect);

    static const RenderStates Default;

    BlendMode blendMode;
    StencilMode stencilMode;
    Transform transform;
    CoordinateType coordinateType = CoordinateType::Pixels;
    const Texture* texture = nullptr;
    const Shader* shader = nullptr;
};

} // namespace sf
