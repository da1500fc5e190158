#pragma once

#include <SFML/Graphics/BlendMode.hpp>
#include <SFML/Graphics/Transform.hpp>

namespace sf {

class Shader;
class Texture;

class RenderStates {
public:
    constexpr RenderStates() = default;
    RenderStates(const BlendMode& blending);
    RenderStates(const Transform& placement);
    RenderStates(const Texture* picture);
    RenderStates(const Shader* effect);
    RenderStates(const BlendMode& blending, const Transform& placement, const Texture* picture,
                 const Shader* effect);

    static const RenderStates Default;

    BlendMode blendMode;
    Transform transform;
    const Texture* texture = nullptr;
    const Shader* shader = nullptr;
};

} // namespace sf
