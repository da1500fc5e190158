#include <SFML/Window/Context.hpp>

namespace sf {

Context::Context() = default;

#if SFML_VERSION_MAJOR >= 3
Context::Context(const ContextSettings& settings, Vector2u /*size*/) : m_settings(settings) {}

bool Context::isExtensionAvailable(std::string_view /*name*/) {
    return false;
}
#else
Context::Context(const ContextSettings& settings, unsigned int /*width*/, unsigned int /*height*/)
    : m_settings(settings) {}

bool Context::isExtensionAvailable(const char* /*name*/) {
    return false;
}
#endif

bool Context::setActive(bool /*active*/) {
    return true;
}

const ContextSettings& Context::getSettings() const {
    return m_settings;
}

GlFunctionPointer Context::getFunction(const char* /*name*/) {
    return nullptr;
}

const Context* Context::getActiveContext() {
    return nullptr;
}

std::uint64_t Context::getActiveContextId() {
    return 0;
}

} // namespace sf
