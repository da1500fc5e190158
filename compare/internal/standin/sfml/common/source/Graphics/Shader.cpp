#include <SFML/Graphics/Shader.hpp>

#include <SFML/Private/Asset.hpp>
#include <SFML/Private/Require.hpp>

namespace sf {

Shader::CurrentTextureType Shader::CurrentTexture;

Shader::Shader() = default;

#if SFML_VERSION_MAJOR >= 3
Shader::Shader(const priv::Path& path, Type type) {
    priv::require(loadFromFile(path, type), "Failed to load shader from file");
}

Shader::Shader(const priv::Path& vertex, const priv::Path& fragment) {
    priv::require(loadFromFile(vertex, fragment), "Failed to load shader from files");
}

Shader::Shader(const priv::Path& vertex, const priv::Path& geometry, const priv::Path& fragment) {
    priv::require(loadFromFile(vertex, geometry, fragment), "Failed to load shader from files");
}

Shader::Shader(Code /*code*/, Type /*type*/) {}

Shader::Shader(Code /*vertex*/, Code /*fragment*/) {}

Shader::Shader(Code /*vertex*/, Code /*geometry*/, Code /*fragment*/) {}

Shader::Shader(InputStream& /*stream*/, Type /*type*/) {}

Shader::Shader(InputStream& /*vertex*/, InputStream& /*fragment*/) {}

Shader::Shader(InputStream& /*vertex*/, InputStream& /*geometry*/, InputStream& /*fragment*/) {}
#else
void Shader::setParameter(const std::string& /*name*/, float /*x*/) {}

void Shader::setParameter(const std::string& /*name*/, float /*x*/, float /*y*/) {}

void Shader::setParameter(const std::string& /*name*/, float /*x*/, float /*y*/, float /*z*/) {}

void Shader::setParameter(const std::string& /*name*/, float /*x*/, float /*y*/, float /*z*/,
                          float /*w*/) {}

void Shader::setParameter(const std::string& /*name*/, const Vector2f& /*vector*/) {}

void Shader::setParameter(const std::string& /*name*/, const Vector3f& /*vector*/) {}

void Shader::setParameter(const std::string& /*name*/, const Color& /*color*/) {}

void Shader::setParameter(const std::string& /*name*/, const Transform& /*transform*/) {}

void Shader::setParameter(const std::string& /*name*/, const Texture& /*texture*/) {}

void Shader::setParameter(const std::string& /*name*/, CurrentTextureType /*current*/) {}
#endif

bool Shader::loadFromFile(const priv::Path& path, Type /*type*/) {
    const priv::Asset file(path);
    return host::readFile(file.source(), nullptr, 0) >= 0 || file.fail("shader");
}

bool Shader::loadFromFile(const priv::Path& vertex, const priv::Path& fragment) {
    return loadFromFile(vertex, Type::Vertex) && loadFromFile(fragment, Type::Fragment);
}

bool Shader::loadFromFile(const priv::Path& vertex, const priv::Path& geometry,
                          const priv::Path& fragment) {
    return loadFromFile(vertex, fragment) && loadFromFile(geometry, Type::Geometry);
}

bool Shader::loadFromMemory(Code /*code*/, Type /*type*/) {
    return true;
}

bool Shader::loadFromMemory(Code /*vertex*/, Code /*fragment*/) {
    return true;
}

bool Shader::loadFromMemory(Code /*vertex*/, Code /*geometry*/, Code /*fragment*/) {
    return true;
}

bool Shader::loadFromStream(InputStream& /*stream*/, Type /*type*/) {
    return true;
}

bool Shader::loadFromStream(InputStream& /*vertex*/, InputStream& /*fragment*/) {
    return true;
}

bool Shader::loadFromStream(InputStream& /*vertex*/, InputStream& /*geometry*/,
                            InputStream& /*fragment*/) {
    return true;
}

void Shader::setUniform(const std::string& /*name*/, float /*value*/) {}

void Shader::setUniform(const std::string& /*name*/, int /*value*/) {}

void Shader::setUniform(const std::string& /*name*/, bool /*value*/) {}

void Shader::setUniform(const std::string& /*name*/, priv::Passed<Glsl::Vec2> /*value*/) {}

void Shader::setUniform(const std::string& /*name*/, priv::Passed<Glsl::Ivec2> /*value*/) {}

void Shader::setUniform(const std::string& /*name*/, priv::Passed<Glsl::Bvec2> /*value*/) {}

void Shader::setUniform(const std::string& /*name*/, const Glsl::Vec3& /*value*/) {}

void Shader::setUniform(const std::string& /*name*/, const Glsl::Ivec3& /*value*/) {}

void Shader::setUniform(const std::string& /*name*/, const Glsl::Bvec3& /*value*/) {}

void Shader::setUniform(const std::string& /*name*/, const Glsl::Vec4& /*value*/) {}

void Shader::setUniform(const std::string& /*name*/, const Glsl::Ivec4& /*value*/) {}

void Shader::setUniform(const std::string& /*name*/, const Glsl::Bvec4& /*value*/) {}

void Shader::setUniform(const std::string& /*name*/, const Glsl::Mat3& /*value*/) {}

void Shader::setUniform(const std::string& /*name*/, const Glsl::Mat4& /*value*/) {}

void Shader::setUniform(const std::string& /*name*/, const Texture& /*value*/) {}

void Shader::setUniform(const std::string& /*name*/, CurrentTextureType /*value*/) {}

void Shader::setUniformArray(const std::string& /*name*/, const float* /*values*/,
                             std::size_t /*length*/) {}

void Shader::setUniformArray(const std::string& /*name*/, const Glsl::Vec2* /*values*/,
                             std::size_t /*length*/) {}

void Shader::setUniformArray(const std::string& /*name*/, const Glsl::Vec3* /*values*/,
                             std::size_t /*length*/) {}

void Shader::setUniformArray(const std::string& /*name*/, const Glsl::Vec4* /*values*/,
                             std::size_t /*length*/) {}

void Shader::setUniformArray(const std::string& /*name*/, const Glsl::Mat3* /*values*/,
                             std::size_t /*length*/) {}

void Shader::setUniformArray(const std::string& /*name*/, const Glsl::Mat4* /*values*/,
                             std::size_t /*length*/) {}

unsigned int Shader::getNativeHandle() const {
    return 0;
}

void Shader::bind(const Shader* /*shader*/) {}

bool Shader::isAvailable() {
    return false;
}

bool Shader::isGeometryAvailable() {
    return false;
}

} // namespace sf
