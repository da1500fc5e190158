#pragma once

#include <stdexcept>

namespace sf {

class Exception : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace sf
