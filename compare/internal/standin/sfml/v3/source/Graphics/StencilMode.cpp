#include <SFML/Graphics/StencilMode.hpp>

namespace sf {

bool operator==(const StencilMode& left, const StencilMode& right) {
    return left.stencilComparison == right.stencilComparison &&
           left.stencilUpdateOperation == right.stencilUpdateOperation &&
           left.stencilReference.value == right.stencilReference.value &&
           left.stencilMask.value == right.stencilMask.value &&
           left.stencilOnly == right.stencilOnly;
}

bool operator!=(const StencilMode& left, const StencilMode& right) {
    return !(left == right);
}

} // namespace sf
