#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window/ContextSettings.hpp>

namespace sf {

class RenderTexture : public RenderTarget {
public:
    RenderTexture();

#if SFML_VERSION_MAJOR >= 3
    RenderTexture(Vector2u size, const ContextSettings& settings = {});
    bool resize(Vector2u size, const ContextSettings& settings = {});
    static unsigned int getMaximumAntiAliasingLevel();
#else
    bool create(unsigned int width, unsigned int height, bool depthBuffer);
    bool create(unsigned int width, unsigned int height,
                const ContextSettings& settings = ContextSettings());
    static unsigned int getMaximumAntialiasingLevel();
#endif

    void setSmooth(bool smooth);
    bool isSmooth() const;
    void setRepeated(bool repeated);
    bool isRepeated() const;
    bool generateMipmap();
    bool setActive(bool active = true) override;
    void display();
    Vector2u getSize() const override;
    bool isSrgb() const override;
    const Texture& getTexture() const;

private:
    bool allocate(Vector2u size);

    Texture m_texture;
};

} // namespace sf
