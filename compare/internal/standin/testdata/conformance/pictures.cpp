// Images, textures and sprites.
#include "Report.hpp"

void showPixels(const std::string& label, const sf::Image& image) {
    show(label, image.getSize());
    for (unsigned y = 0; y < image.getSize().y; y += 3) {
        for (unsigned x = 0; x < image.getSize().x; x += 3) {
            show(label, pixel(image, x, y));
        }
    }
}

void images() {
    sf::Image image;
    show("missing", image.loadFromFile("missing.png"), image.loadFromFile("font.ttf"),
         image.getSize());
    show("load", image.loadFromFile("picture.png"));
    showPixels("loaded", image);
    image.flipHorizontally();
    showPixels("mirrored", image);
    image.flipVertically();
    image.createMaskFromColor(pixel(image, 3, 3), 9);
    showPixels("masked", image);
#if SINCE_2_6
    const sf::Image source = image;
#if SFML_VERSION_MAJOR >= 3
    show("copy", image.copy(source, {5, 2}, {{1, 1}, {9, 6}}, true));
#else
    image.copy(source, 5, 2, {1, 1, 9, 6}, true);
#endif
    showPixels("2.6 copied", image);
#endif
    for (const char* name : {"saved.png", "saved.bmp", "saved.tga", "saved.jpg", "saved.doc"}) {
        sf::Image again;
        const bool saved = image.saveToFile(name) && again.loadFromFile(name);
        show(name, saved, again.getSize());
    }
}

void textures() {
    sf::Texture texture;
    show("empty", texture.getSize(), texture.loadFromFile("missing.png"), create(texture, 0, 5),
         texture.isSmooth(), texture.isRepeated());
    sf::Sprite early(texture);
    for (const sf::IntRect area :
         {sf::IntRect({2, 3}, {7, 4}), sf::IntRect({-2, 8}, {9, 100}), sf::IntRect()}) {
#if SFML_VERSION_MAJOR >= 3
        show("area", texture.loadFromFile("picture.png", false, area));
#else
        show("area", texture.loadFromFile("picture.png", area));
#endif
        showPixels("area", texture.copyToImage());
    }
    show("sprite made before its texture was loaded", early.getLocalBounds());
    early.setTexture(texture);
    show("set again", early.getLocalBounds());
    early.setTexture(texture, true);
    show("reset", early.getLocalBounds());

    const sf::Texture copy = texture;
    const std::uint8_t dot[] = {1, 2, 3, 4};
    texture.update(makeImage(1, 1, dot));
    showPixels("updated", texture.copyToImage());
    showPixels("copy", copy.copyToImage());

    sf::Sprite sprite(texture, {{12, 2}, {-10, 6}});
    sprite.setScale({2, 3});
    sprite.setRotation(turn(30));
    show("sprite", sprite.getLocalBounds(), sprite.getGlobalBounds(), sprite.getColor());
    sf::CircleShape circle(5);
    circle.setTexture(&texture);
    show("textured shape", circle.getTextureRect());
}

int main() {
    images();
    textures();
}
