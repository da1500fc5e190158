#pragma once

#include <SFML/Config.hpp>

namespace sf {

// The host reads the six fields in this order.
struct BlendMode {
    enum SFML_SCOPED Factor {
        Zero,
        One,
        SrcColor,
        OneMinusSrcColor,
        DstColor,
        OneMinusDstColor,
        SrcAlpha,
        OneMinusSrcAlpha,
        DstAlpha,
        OneMinusDstAlpha
    };
    enum SFML_SCOPED Equation { Add, Subtract, ReverseSubtract, Min, Max };

    constexpr BlendMode() = default;
    constexpr BlendMode(Factor source, Factor destination, Equation equation = Equation::Add)
        : BlendMode(source, destination, equation, source, destination, equation) {}
    constexpr BlendMode(Factor colorSource, Factor colorDestination, Equation forColor,
                        Factor alphaSource, Factor alphaDestination, Equation forAlpha)
        : colorSrcFactor(colorSource), colorDstFactor(colorDestination), colorEquation(forColor),
          alphaSrcFactor(alphaSource), alphaDstFactor(alphaDestination), alphaEquation(forAlpha) {}

    Factor colorSrcFactor = Factor::SrcAlpha;
    Factor colorDstFactor = Factor::OneMinusSrcAlpha;
    Equation colorEquation = Equation::Add;
    Factor alphaSrcFactor = Factor::One;
    Factor alphaDstFactor = Factor::OneMinusSrcAlpha;
    Equation alphaEquation = Equation::Add;
};

bool operator==(const BlendMode& left, const BlendMode& right);
bool operator!=(const BlendMode& left, const BlendMode& right);

extern const BlendMode BlendAlpha, BlendAdd, BlendMultiply, BlendMin, BlendMax, BlendNone;

} // namespace sf
