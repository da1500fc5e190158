#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "SceneObject.hpp"

class Scene : public sf::Drawable {
public:
    void add(std::unique_ptr<SceneObject> object) {
        objects.push_back(std::move(object));
    }

    std::size_t size() const { return objects.size(); }

    void update(float seconds) {
        for (auto& object : objects) {
            if (!object->update(seconds)) {
                object.reset();
            }
        }
        objects.erase(std::remove(objects.begin(), objects.end(), nullptr), objects.end());
    }

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
        for (const auto& object : objects) {
            target.draw(*object, states);
        }
    }

    std::vector<std::unique_ptr<SceneObject>> objects;
};
