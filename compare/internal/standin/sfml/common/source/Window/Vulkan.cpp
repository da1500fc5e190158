#include <SFML/Window/Vulkan.hpp>

namespace sf {

bool Vulkan::isAvailable(bool /*requireGraphics*/) {
    return false;
}

VulkanFunctionPointer Vulkan::getFunction(const char* /*name*/) {
    return nullptr;
}

const std::vector<const char*>& Vulkan::getGraphicsRequiredInstanceExtensions() {
    static const std::vector<const char*> none;
    return none;
}

} // namespace sf
