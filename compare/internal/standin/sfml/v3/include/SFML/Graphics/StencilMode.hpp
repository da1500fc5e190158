#pragma once

namespace sf {

enum class StencilComparison {
    Never,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    Equal,
    NotEqual,
    Always
};
enum class StencilUpdateOperation { Keep, Zero, Replace, Increment, Decrement, Invert };

struct StencilValue {
    constexpr StencilValue(int number) : value(static_cast<unsigned int>(number)) {}
    constexpr StencilValue(unsigned int number) : value(number) {}

    template <typename T>
    StencilValue(T) = delete;

    unsigned int value;
};

// There is no stencil buffer: what is only for the stencil is not drawn, and nothing is masked.
struct StencilMode {
    StencilComparison stencilComparison = StencilComparison::Always;
    StencilUpdateOperation stencilUpdateOperation = StencilUpdateOperation::Keep;
    StencilValue stencilReference = 0;
    StencilValue stencilMask = ~0U;
    bool stencilOnly = false;
};

bool operator==(const StencilMode& left, const StencilMode& right);
bool operator!=(const StencilMode& left, const StencilMode& right);

} // namespace sf
