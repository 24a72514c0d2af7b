// Runs a compute shader on Vulkan with one storage buffer, in place of Unreal's renderer. The arguments are the SPIR-V
// file, the file that holds the buffer before and after, and the number of threads.
#include <vulkan/vulkan.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <vector>

namespace {

void require(VkResult result)
{
    if (result < VK_SUCCESS)
        std::exit(std::fprintf(stderr, "Vulkan failed with %d\n", result));
}

template <typename Handle>
Handle create(auto function, VkDevice device, const auto& info)
{
    Handle handle{};
    require(function(device, &info, nullptr, &handle));
    return handle;
}

void readInto(void* memory, const char* path)
{
    std::FILE* file = std::fopen(path, "rb");
    std::fread(memory, 1, std::filesystem::file_size(path), file);
    std::fclose(file);
}

VkDevice openDevice(uint32_t& mappableMemory)
{
    const VkInstanceCreateInfo instanceInfo{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO};
    VkInstance instance{};
    require(vkCreateInstance(&instanceInfo, nullptr, &instance));
    uint32_t count = 1;
    VkPhysicalDevice gpu{};
    require(vkEnumeratePhysicalDevices(instance, &count, &gpu));
    VkPhysicalDeviceMemoryProperties memory;
    vkGetPhysicalDeviceMemoryProperties(gpu, &memory);
    while ((memory.memoryTypes[mappableMemory].propertyFlags & VK_MEMORY_PROPERTY_HOST_COHERENT_BIT) == 0)
        ++mappableMemory;
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{
        .sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueCount = 1, .pQueuePriorities = &priority};
    const VkDeviceCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, .queueCreateInfoCount = 1, .pQueueCreateInfos = &queue};
    VkDevice device{};
    require(vkCreateDevice(gpu, &info, nullptr, &device));
    return device;
}

VkPipeline pipelineOf(VkDevice device, VkPipelineLayout layout, const char* path)
{
    std::vector<uint32_t> code(std::filesystem::file_size(path) / 4);
    readInto(code.data(), path);
    const auto shader = create<VkShaderModule>(
        vkCreateShaderModule, device,
        VkShaderModuleCreateInfo{
            .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = 4 * code.size(), .pCode = code.data()});
    const VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                           .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                                     .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                                     .module = shader,
                                                     .pName = "main"},
                                           .layout = layout};
    VkPipeline pipeline{};
    require(vkCreateComputePipelines(device, nullptr, 1, &info, nullptr, &pipeline));
    return pipeline;
}

VkDescriptorSet bindingOf(VkDevice device, VkDescriptorSetLayout layout, VkBuffer buffer)
{
    const VkDescriptorPoolSize size{VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1};
    const auto pool =
        create<VkDescriptorPool>(vkCreateDescriptorPool, device,
                                 VkDescriptorPoolCreateInfo{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                                            .maxSets = 1,
                                                            .poolSizeCount = 1,
                                                            .pPoolSizes = &size});
    const VkDescriptorSetAllocateInfo info{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, pool, 1, &layout};
    VkDescriptorSet set{};
    require(vkAllocateDescriptorSets(device, &info, &set));
    const VkDescriptorBufferInfo whole{buffer, 0, VK_WHOLE_SIZE};
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .dstSet = set,
                                     .descriptorCount = 1,
                                     .descriptorType = size.type,
                                     .pBufferInfo = &whole};
    vkUpdateDescriptorSets(device, 1, &write, 0, nullptr);
    return set;
}

void dispatch(VkDevice device, VkBuffer buffer, const char* shaderPath, uint32_t threads)
{
    const VkDescriptorSetLayoutBinding binding{0, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1, VK_SHADER_STAGE_COMPUTE_BIT};
    const auto setLayout = create<VkDescriptorSetLayout>(
        vkCreateDescriptorSetLayout, device,
        VkDescriptorSetLayoutCreateInfo{
            .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, .bindingCount = 1, .pBindings = &binding});
    const auto layout = create<VkPipelineLayout>(
        vkCreatePipelineLayout, device,
        VkPipelineLayoutCreateInfo{
            .sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = 1, .pSetLayouts = &setLayout});
    const VkDescriptorSet set = bindingOf(device, setLayout, buffer);
    const auto pool = create<VkCommandPool>(
        vkCreateCommandPool, device, VkCommandPoolCreateInfo{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO});
    const VkCommandBufferAllocateInfo info{
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = pool, .commandBufferCount = 1};
    VkCommandBuffer commands{};
    require(vkAllocateCommandBuffers(device, &info, &commands));
    const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    require(vkBeginCommandBuffer(commands, &begin));
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipelineOf(device, layout, shaderPath));
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, 1, &set, 0, nullptr);
    vkCmdDispatch(commands, threads, 1, 1);
    require(vkEndCommandBuffer(commands));
    VkQueue queue{};
    vkGetDeviceQueue(device, 0, 0, &queue);
    const VkSubmitInfo submit{
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
    require(vkQueueSubmit(queue, 1, &submit, nullptr));
    require(vkQueueWaitIdle(queue));
}

} // namespace

int main(int /*count*/, char** arguments)
{
    uint32_t memoryType = 0;
    const VkDevice device = openDevice(memoryType);
    const VkDeviceSize size = std::filesystem::file_size(arguments[2]);
    const auto buffer = create<VkBuffer>(vkCreateBuffer, device,
                                         VkBufferCreateInfo{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                                            .size = size,
                                                            .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT});
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(device, buffer, &needs);
    const auto memory = create<VkDeviceMemory>(
        vkAllocateMemory, device,
        VkMemoryAllocateInfo{VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, nullptr, needs.size, memoryType});
    void* mapped = nullptr;
    require(vkBindBufferMemory(device, buffer, memory, 0));
    require(vkMapMemory(device, memory, 0, size, 0, &mapped));
    readInto(mapped, arguments[2]);
    dispatch(device, buffer, arguments[1], std::atoi(arguments[3]));
    std::FILE* file = std::fopen(arguments[2], "wb");
    std::fwrite(mapped, 1, size, file);
    return std::fclose(file);
}
