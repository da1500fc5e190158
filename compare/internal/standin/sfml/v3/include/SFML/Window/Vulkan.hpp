#pragma once

#include <cstdint>
#include <vector>

using VkInstance = struct VkInstance_T*;
using VkSurfaceKHR = std::uint64_t;
struct VkAllocationCallbacks;

namespace sf {

using VulkanFunctionPointer = void (*)();

namespace Vulkan {

bool isAvailable(bool requireGraphics = true);
VulkanFunctionPointer getFunction(const char* name);
const std::vector<const char*>& getGraphicsRequiredInstanceExtensions();

} // namespace Vulkan
} // namespace sf
