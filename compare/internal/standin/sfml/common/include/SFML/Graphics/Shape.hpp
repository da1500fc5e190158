#pragma once

#include <SFML/Graphics/Drawable.hpp>
#include <SFML/Graphics/Transformable.hpp>
#include <SFML/Graphics/VertexArray.hpp>

#include <vector>

namespace sf {

class Shape : public Drawable, public Transformable {
public:
    void setTexture(const Texture* texture, bool resetRect = false);
    void setTextureRect(const IntRect& rectangle);
    void setFillColor(priv::Passed<Color> color);
    void setOutlineColor(priv::Passed<Color> color);
    void setOutlineThickness(float thickness);
    const Texture* getTexture() const;
    const IntRect& getTextureRect() const;
    priv::Passed<Color> getFillColor() const;
    priv::Passed<Color> getOutlineColor() const;
    float getOutlineThickness() const;

    virtual std::size_t getPointCount() const = 0;
    virtual Vector2f getPoint(std::size_t index) const = 0;

    FloatRect getLocalBounds() const;
    FloatRect getGlobalBounds() const;

#if SFML_VERSION_MAJOR >= 3
    virtual Vector2f getGeometricCenter() const;
    // The limit is remembered, but corners are always sharp, as in SFML 3.0.
    void setMiterLimit(float limit);
    float getMiterLimit() const;
#endif

protected:
    Shape();

    // A derived class calls this when its points have changed.
    void update();

private:
    void draw(RenderTarget& target, RenderStates states) const override;

    std::vector<Vector2f> m_points;
    const Texture* m_texture = nullptr;
    IntRect m_textureRect;
    Color m_fill{255, 255, 255};
    Color m_outline{255, 255, 255};
    float m_thickness = 0;
#if SFML_VERSION_MAJOR >= 3
    float m_miterLimit = 10;
#endif

    mutable bool m_measured = false;
    mutable FloatRect m_bounds;
};

} // namespace sf
