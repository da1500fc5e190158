#pragma once

#include "SceneObject.hpp"

#include <memory>
#include <vector>

// Owns all of a game's objects, in one container, in the order they were added.
class Scene : public sf::Drawable {
public:
    void add(std::unique_ptr<SceneObject> object);

    // Returns the living objects that are a T, in order. It is safe to add while going through
    // them. Do not keep the pointers past the next update.
    template <typename T>
    std::vector<T*> all() const {
        std::vector<T*> matches;
        for (const auto& object : m_objects) {
            T* match = dynamic_cast<T*>(object.get());
            if (match != nullptr && match->alive()) {
                matches.push_back(match);
            }
        }
        return matches;
    }

    // Advances every living object, and then deletes the dead ones.
    void update(double seconds);

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;
    void sweep();

    std::vector<std::unique_ptr<SceneObject>> m_objects;
};
