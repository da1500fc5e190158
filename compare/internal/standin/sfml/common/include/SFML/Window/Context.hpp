#pragma once

#include <SFML/System/Vector2.hpp>
#include <SFML/Window/ContextSettings.hpp>
#include <SFML/Window/GlResource.hpp>

#include <string>

namespace sf {

using GlFunctionPointer = void (*)();

// There is no OpenGL, so a context only remembers its settings.
class Context : GlResource {
public:
    Context();
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
#if SFML_VERSION_MAJOR >= 3
    Context(Context&&) noexcept = default;
    Context& operator=(Context&&) noexcept = default;
    Context(const ContextSettings& settings, Vector2u size);
    static bool isExtensionAvailable(std::string_view name);
#else
    Context(const ContextSettings& settings, unsigned int width, unsigned int height);
    static bool isExtensionAvailable(const char* name);
#endif

    bool setActive(bool active);
    const ContextSettings& getSettings() const;
    static GlFunctionPointer getFunction(const char* name);
    static const Context* getActiveContext();
    static std::uint64_t getActiveContextId();

private:
    ContextSettings m_settings;
};

} // namespace sf
