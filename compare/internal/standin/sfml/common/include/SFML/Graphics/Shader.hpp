#pragma once

#include <SFML/Graphics/Glsl.hpp>
#include <SFML/Private/Files.hpp>
#include <SFML/Window/GlResource.hpp>

#include <string>

namespace sf {

class InputStream;
class Texture;

// A shader loads, if its files are there, and has no effect on what is drawn.
class Shader : GlResource {
#if SFML_VERSION_MAJOR >= 3
    using Code = std::string_view;
#else
    using Code = const std::string&;
#endif

public:
    enum SFML_SCOPED Type { Vertex, Geometry, Fragment };
    struct CurrentTextureType {};
    static CurrentTextureType CurrentTexture;

    Shader();
    Shader(const Shader&) = delete;
    Shader& operator=(const Shader&) = delete;

#if SFML_VERSION_MAJOR >= 3
    Shader(Shader&&) noexcept = default;
    Shader& operator=(Shader&&) noexcept = default;
    Shader(const priv::Path& path, Type type);
    Shader(const priv::Path& vertex, const priv::Path& fragment);
    Shader(const priv::Path& vertex, const priv::Path& geometry, const priv::Path& fragment);
    Shader(Code code, Type type);
    Shader(Code vertex, Code fragment);
    Shader(Code vertex, Code geometry, Code fragment);
    Shader(InputStream& stream, Type type);
    Shader(InputStream& vertex, InputStream& fragment);
    Shader(InputStream& vertex, InputStream& geometry, InputStream& fragment);
    void setUniform(const std::string& name, const Texture&& texture) = delete;
#else
    void setParameter(const std::string& name, float x);
    void setParameter(const std::string& name, float x, float y);
    void setParameter(const std::string& name, float x, float y, float z);
    void setParameter(const std::string& name, float x, float y, float z, float w);
    void setParameter(const std::string& name, const Vector2f& vector);
    void setParameter(const std::string& name, const Vector3f& vector);
    void setParameter(const std::string& name, const Color& color);
    void setParameter(const std::string& name, const Transform& transform);
    void setParameter(const std::string& name, const Texture& texture);
    void setParameter(const std::string& name, CurrentTextureType current);
#endif

    bool loadFromFile(const priv::Path& path, Type type);
    bool loadFromFile(const priv::Path& vertex, const priv::Path& fragment);
    bool loadFromFile(const priv::Path& vertex, const priv::Path& geometry,
                      const priv::Path& fragment);
    bool loadFromMemory(Code code, Type type);
    bool loadFromMemory(Code vertex, Code fragment);
    bool loadFromMemory(Code vertex, Code geometry, Code fragment);
    bool loadFromStream(InputStream& stream, Type type);
    bool loadFromStream(InputStream& vertex, InputStream& fragment);
    bool loadFromStream(InputStream& vertex, InputStream& geometry, InputStream& fragment);

    void setUniform(const std::string& name, float value);
    void setUniform(const std::string& name, int value);
    void setUniform(const std::string& name, bool value);
    void setUniform(const std::string& name, priv::Passed<Glsl::Vec2> value);
    void setUniform(const std::string& name, priv::Passed<Glsl::Ivec2> value);
    void setUniform(const std::string& name, priv::Passed<Glsl::Bvec2> value);
    void setUniform(const std::string& name, const Glsl::Vec3& value);
    void setUniform(const std::string& name, const Glsl::Ivec3& value);
    void setUniform(const std::string& name, const Glsl::Bvec3& value);
    void setUniform(const std::string& name, const Glsl::Vec4& value);
    void setUniform(const std::string& name, const Glsl::Ivec4& value);
    void setUniform(const std::string& name, const Glsl::Bvec4& value);
    void setUniform(const std::string& name, const Glsl::Mat3& value);
    void setUniform(const std::string& name, const Glsl::Mat4& value);
    void setUniform(const std::string& name, const Texture& value);
    void setUniform(const std::string& name, CurrentTextureType value);
    void setUniformArray(const std::string& name, const float* values, std::size_t length);
    void setUniformArray(const std::string& name, const Glsl::Vec2* values, std::size_t length);
    void setUniformArray(const std::string& name, const Glsl::Vec3* values, std::size_t length);
    void setUniformArray(const std::string& name, const Glsl::Vec4* values, std::size_t length);
    void setUniformArray(const std::string& name, const Glsl::Mat3* values, std::size_t length);
    void setUniformArray(const std::string& name, const Glsl::Mat4* values, std::size_t length);

    unsigned int getNativeHandle() const;
    static void bind(const Shader* shader);
    static bool isAvailable();
    static bool isGeometryAvailable();
};

} // namespace sf
