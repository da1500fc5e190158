// Vectors, rectangles, colours, transforms and the bounds of shapes.
#include "Report.hpp"

// These are made before main, and perhaps before the library's own globals.
const sf::CircleShape earlyCircle(7);
const sf::Transformable earlyTransformable;

class Kite : public sf::Shape {
public:
    Kite() { update(); }
    std::size_t getPointCount() const override { return 4; }
    sf::Vector2f getPoint(std::size_t index) const override {
        const sf::Vector2f points[] = {{0, -30}, {-12, 0}, {0, 9}, {12, 0}};
        return points[index];
    }
};

void rectangles() {
    const sf::FloatRect rects[] = {
        {{0, 0}, {10, 10}}, {{10, 0}, {5, 5}}, {{12, 8}, {-6, -20}}, {{3, 3}, {0, 0}}};
    for (const auto& rect : rects) {
        show("contains", rect.contains({0, 0}), rect.contains({10, 4}), rect.contains({6, -12}),
             rect.contains({3, 3}));
        for (const auto& other : rects) {
#if SFML_VERSION_MAJOR >= 3
            const auto both = rect.findIntersection(other);
            show("intersection", both.has_value(), both.value_or(sf::FloatRect()),
                 rect.getCenter());
#else
            sf::FloatRect both(1, 1, 1, 1);
            const bool meet = rect.intersects(other, both);
            show("intersection", meet, both);
#endif
        }
    }
    show("conversion", sf::IntRect(sf::FloatRect({1.9F, -1.9F}, {2.5F, 3})),
         sf::Vector2i(sf::Vector2f(-2.7F, 2.7F)));
}

void colors() {
    const sf::Color a(200, 100, 7, 128);
    const sf::Color b(0x64C8FFC0);
    show("colours", a + b, a - b, a * b, a == b, sf::Color(), sf::Color::Transparent,
         sf::Color::Cyan, sf::Color::Magenta, sf::Color::Yellow, a.toInteger());
    for (const auto& blend :
         {sf::BlendMode(), sf::BlendAlpha, sf::BlendAdd, sf::BlendMultiply, sf::BlendNone}) {
        show("blend", int(blend.colorSrcFactor), int(blend.colorDstFactor),
             int(blend.colorEquation), int(blend.alphaSrcFactor), int(blend.alphaDstFactor),
             int(blend.alphaEquation));
    }
}

void transforms() {
    sf::Transform transform;
    show("translate", transform.translate({10, -4}));
    show("rotate", transform.rotate(turn(33)));
    show("rotate about", transform.rotate(turn(-100), {5, 6}));
    show("scale", transform.scale({2, -0.5F}));
    show("scale about", transform.scale({3, 4}, {-7, 1}));
    show("inverse", transform.getInverse(), sf::Transform(1, 2, 3, 0, 1, 4, 5, 6, 0).getInverse(),
         sf::Transform().scale({0, 1}).getInverse());
    show("apply", transform * sf::Vector2f(3, 9), transform.transformRect({{1, 2}, {30, -40}}),
         transform == transform * sf::Transform::Identity);

    sf::Transformable thing = earlyTransformable;
    thing.setOrigin({4, 5});
    thing.setPosition({100, 50});
    thing.move({1, 2});
    thing.setScale({2, 3});
    thing.scale({-1, 0.5F});
    for (const float degrees : {0.F, 45.F, -90.F, 725.F}) {
        thing.rotate(turn(degrees));
        show("transformable", thing.getRotation(), thing.getScale(), thing.getTransform(),
             thing.getInverseTransform());
    }
}

void measure(const char* name, sf::Shape&& shape) {
    show(name, shape.getPointCount(), shape.getPoint(1), shape.getFillColor(),
         shape.getOutlineColor(), shape.getTextureRect());
#if SFML_VERSION_MAJOR >= 3
    show(name, shape.getGeometricCenter());
#endif
    shape.setPosition({200, 100});
    shape.setOrigin({3, 4});
    for (const float thickness : {0.F, 3.F, -2.F}) {
        shape.setOutlineThickness(thickness);
        shape.rotate(turn(20));
        show(name, shape.getLocalBounds(), shape.getGlobalBounds());
    }
}

void shapes() {
    measure("circle", sf::CircleShape(earlyCircle));
    measure("triangle", sf::CircleShape(25, 3));
    measure("two points", sf::CircleShape(25, 2));
    measure("rectangle", sf::RectangleShape({40, 10}));
    measure("backwards rectangle", sf::RectangleShape({-40, 10}));
    measure("kite", Kite());
    sf::ConvexShape convex(3);
    convex.setPoint(0, {5, 5});
    convex.setPoint(1, {50, 10});
    convex.setPoint(2, {20, 70});
    measure("convex", std::move(convex));

    sf::VertexArray array(sf::PrimitiveType::Lines, 1);
    array.append({{-3, 8}, sf::Color::Red});
    array.append({{9, 2}});
    show("array", array.getVertexCount(), array.getBounds(), array[0].color,
         sf::VertexArray().getBounds(), int(sf::VertexArray().getPrimitiveType()));
}

int main() {
    rectangles();
    colors();
    transforms();
    shapes();
#if SFML_VERSION_MAJOR >= 3
    const sf::Vector2f v(3, -4);
    show("vector", v.length(), v.normalized(), v.angle(), v.angleTo({1, 1}), v.rotatedBy(turn(70)),
         v.projectedOnto({1, 2}), v.perpendicular(), v.cross({2, 5}), sf::Vector2f(2, turn(30)));
    show("angle", turn(-200).wrapSigned(), turn(-20).wrapUnsigned(), turn(100) % turn(30),
         turn(90) / turn(30));
#endif
}
