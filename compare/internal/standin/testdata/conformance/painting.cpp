// Draws one of everything, and prints the mean colour of each square of the result. It also saves
// the picture, for a person to look at.
#include "Report.hpp"

constexpr unsigned width = 640;
constexpr unsigned height = 400;
constexpr unsigned square = 20;
constexpr unsigned textTop = 300;

void drawShapes(sf::RenderTarget& target, const sf::Texture& texture) {
    sf::CircleShape circle(35);
    circle.setPosition({15, 15});
    circle.setFillColor({255, 160, 0});
    circle.setOutlineThickness(6);
    circle.setOutlineColor({255, 255, 255, 128});
    target.draw(circle);
    circle.move({95, 0});
    circle.setFillColor(sf::Color::White);
    circle.setOutlineThickness(-4);
    circle.setTexture(&texture);
    target.draw(circle);
    sf::RectangleShape box({70, 40});
    box.setPosition({230, 10});
    box.setRotation(turn(25));
    box.setFillColor({60, 160, 90, 200});
    for (const auto& blend : {sf::BlendAlpha, sf::BlendAdd, sf::BlendMultiply, sf::BlendNone}) {
        target.draw(box, blend);
        box.move({45, 5});
    }
    sf::CircleShape triangle(30, 3);
    triangle.setPosition({480, 25});
    triangle.setFillColor(sf::Color::Transparent);
    triangle.setOutlineThickness(5);
    target.draw(triangle);
}

void drawSprites(sf::RenderTarget& target, sf::Texture texture) {
    sf::Sprite sprite(texture);
    sprite.setPosition({10, 110});
    sprite.setScale({5, 5});
    target.draw(sprite);
    texture.setSmooth(true);
    sprite.move({110, -10});
    sprite.setRotation(turn(15));
    sprite.setColor({255, 255, 100, 200});
    target.draw(sprite);
    texture.setRepeated(true);
    sprite.setTextureRect({{40, 0}, {-40, 24}});
    sprite.setScale({2, 2});
    sprite.move({110, 10});
    target.draw(sprite);

    sf::RenderTexture inner;
    create(inner, 50, 40);
    inner.clear({90, 0, 0});
    inner.draw(sf::CircleShape(30));
    inner.display();
    sf::Sprite shown(inner.getTexture());
    shown.setPosition({340, 120});
    shown.setColor({100, 255, 255});
    target.draw(shown);

    sf::View view({0, 0}, {100, 100});
    view.setViewport({{0.7F, 0.3F}, {0.2F, 0.15F}});
    view.setRotation(turn(30));
    target.setView(view);
    target.draw(sf::RectangleShape({90, 30}));
    target.setView(target.getDefaultView());
}

void drawVertices(sf::RenderTarget& target) {
    const sf::Vertex vertices[] = {{{0, 0}, sf::Color::Red},    {{60, 5}, sf::Color::Green},
                                   {{70, 60}, sf::Color::Blue}, {{10, 70}},
                                   {{30, 80}, sf::Color::Cyan}, {{0, 40}, sf::Color::Yellow}};
    for (int type = 0; type < (SFML_VERSION_MAJOR >= 3 ? 6 : 7); ++type) {
        target.draw(vertices, 6, static_cast<sf::PrimitiveType>(type),
                    sf::Transform().translate({10.3F + 90.F * static_cast<float>(type), 205.3F}));
    }
}

void drawTexts(sf::RenderTarget& target) {
    sf::Font font;
    open(font, "font.ttf");
    sf::Text text = makeText(font, "Score 120", 24);
    text.setPosition({10, textTop + 5});
    for (const unsigned style : {0, 1, 2, 12}) {
        text.setStyle(style);
        target.draw(text);
        text.move({150, 0});
    }
    text = makeText(font, "Game over", 44);
    text.setPosition({10, textTop + 40});
    text.setOutlineThickness(3);
    text.setOutlineColor(sf::Color::Red);
    target.draw(text);
}

int main() {
    sf::Texture texture;
    sf::RenderTexture target;
    show("ready", texture.loadFromFile("picture.png"), create(target, width, height));
    target.clear({20, 30, 70});
    drawShapes(target, texture);
    drawSprites(target, texture);
    drawVertices(target);
    drawTexts(target);
    target.display();
    const sf::Image image = target.getTexture().copyToImage();
    show("saved", image.saveToFile("painting.png"));
    for (unsigned top = 0; top < height; top += square) {
        for (unsigned left = 0; left < width; left += square) {
            sf::Vector3f sum;
            for (unsigned i = 0; i < square * square; ++i) {
                const sf::Color color = pixel(image, left + i % square, top + i / square);
                sum += sf::Vector3f(color.r, color.g, color.b);
            }
            sum /= float{square * square};
            // Letters can be a pixel or two to one side.
            roughly(std::to_string(left) + "," + std::to_string(top), top < textTop ? 3 : 40,
                    int(sum.x), int(sum.y), int(sum.z));
        }
    }
}
