#pragma once

#include <cstdint>
#include <vector>

using VkInstance = struct VkInstance_T*;
using VkSurfaceKHR = std::uint64_t;
struct VkAllocationCallbacks;

namespace sf {

using VulkanFunctionPointer = void (*)();

class Vulkan {
public:
    static bool isAvailable(bool requireGraphics = true);
    static VulkanFunctionPointer getFunction(const char* name);
    static const std::vector<const char*>& getGraphicsRequiredInstanceExtensions();
};

} // namespace sf
