#include <SFML/Graphics/BlendMode.hpp>

#include <cstring>

namespace sf {

bool operator==(const BlendMode& left, const BlendMode& right) {
    return std::memcmp(&left, &right, sizeof(BlendMode)) == 0;
}

bool operator!=(const BlendMode& left, const BlendMode& right) {
    return !(left == right);
}

const BlendMode BlendAlpha;
const BlendMode BlendAdd(BlendMode::Factor::SrcAlpha, BlendMode::Factor::One,
                         BlendMode::Equation::Add, BlendMode::Factor::One, BlendMode::Factor::One,
                         BlendMode::Equation::Add);
const BlendMode BlendMultiply(BlendMode::Factor::DstColor, BlendMode::Factor::Zero);
const BlendMode BlendMin(BlendMode::Factor::One, BlendMode::Factor::One, BlendMode::Equation::Min);
const BlendMode BlendMax(BlendMode::Factor::One, BlendMode::Factor::One, BlendMode::Equation::Max);
const BlendMode BlendNone(BlendMode::Factor::One, BlendMode::Factor::Zero);

} // namespace sf
