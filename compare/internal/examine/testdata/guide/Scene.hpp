#pragma once

#include "SceneObject.hpp"

#include <algorithm>
#include <memory>
#include <vector>

// Owns, updates and draws every object in the game.
class Scene {
public:
    void add(std::unique_ptr<SceneObject> object) { m_objects.push_back(std::move(object)); }

    void update(const sf::Time& delta) {
        for (const auto& object : m_objects) {
            if (!object->update(delta)) {
                object->destroy();
            }
        }
    }

    void eraseDead() {
        const auto isDead = [](const auto& object) { return !object->isAlive(); };
        m_objects.erase(std::remove_if(m_objects.begin(), m_objects.end(), isDead),
                        m_objects.end());
    }

    void draw(sf::RenderTarget& target) const {
        for (const auto& object : m_objects) {
            target.draw(*object);
        }
    }

    // Returns the objects of one kind. The pointers are valid until eraseDead is called.
    template <typename Kind>
    std::vector<Kind*> find() const {
        std::vector<Kind*> found;
        for (const auto& object : m_objects) {
            if (auto* match = dynamic_cast<Kind*>(object.get())) {
                found.push_back(match);
            }
        }
        return found;
    }

private:
    std::vector<std::unique_ptr<SceneObject>> m_objects;
};
