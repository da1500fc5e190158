#pragma once

#include "SceneObject.hpp"

#include <memory>
#include <typeinfo>
#include <utility>
#include <vector>

// Owns all of a game's objects, in one container, in the order they were added.
class Scene : public sf::Drawable {
public:
    // Puts the object on the heap, last in the scene. It takes the place of a dead object of the
    // same type if there is one, and overwrites every member of it.
    template <typename T>
    void spawn(T object) {
        std::unique_ptr<SceneObject> place = takeSpare(typeid(T));
        if (place) {
            static_cast<T&>(*place) = std::move(object);
        } else {
            place = std::make_unique<T>(std::move(object));
        }
        m_objects.push_back(std::move(place));
    }

    // Returns the living objects that are a T, in order. It is safe to spawn while going through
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

    // Advances every living object, and then removes the dead ones.
    void update(double seconds);

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;
    void sweep();
    std::unique_ptr<SceneObject> takeSpare(const std::type_info& type);

    std::vector<std::unique_ptr<SceneObject>> m_objects;
    std::vector<std::unique_ptr<SceneObject>> m_spares; // dead, and waiting to be reused
};
