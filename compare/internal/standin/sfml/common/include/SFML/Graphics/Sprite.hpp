#pragma once

#include <SFML/Graphics/Color.hpp>
#include <SFML/Graphics/Drawable.hpp>
#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/Transformable.hpp>

namespace sf {

class Sprite : public Drawable, public Transformable {
public:
    explicit Sprite(const Texture& texture);
    Sprite(const Texture& texture, const IntRect& rectangle);

#if SFML_VERSION_MAJOR >= 3
    explicit Sprite(const Texture&& texture) = delete;
    Sprite(const Texture&& texture, const IntRect& rectangle) = delete;
    void setTexture(const Texture&& texture, bool resetRect = false) = delete;
    const Texture& getTexture() const;
#else
    Sprite();
    const Texture* getTexture() const;
#endif

    void setTexture(const Texture& texture, bool resetRect = false);
    void setTextureRect(const IntRect& rectangle);
    const IntRect& getTextureRect() const;
    void setColor(priv::Passed<Color> color);
    priv::Passed<Color> getColor() const;
    FloatRect getLocalBounds() const;
    FloatRect getGlobalBounds() const;

private:
    void draw(RenderTarget& target, RenderStates states) const override;

    const Texture* m_texture = nullptr;
    IntRect m_textureRect;
    Color m_color{255, 255, 255};
};

} // namespace sf
