#include "Scene.hpp"

#include <algorithm>

void Scene::update(double seconds) {
    for (SceneObject* object : all<SceneObject>()) {
        object->update(seconds);
    }
    sweep();
}

void Scene::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    for (const SceneObject* object : all<SceneObject>()) {
        target.draw(*object, states);
    }
}

// This is the only place that removes objects, so no loop has one deleted under it.
void Scene::sweep() {
    for (auto& object : m_objects) {
        if (!object->alive()) {
            m_spares.push_back(std::move(object)); // leaves nullptr behind
        }
    }
    m_objects.erase(std::remove(m_objects.begin(), m_objects.end(), nullptr), m_objects.end());
}

std::unique_ptr<SceneObject> Scene::takeSpare(const std::type_info& type) {
    for (auto spare = m_spares.begin(); spare != m_spares.end(); ++spare) {
        if (const SceneObject& object = **spare; typeid(object) == type) {
            std::unique_ptr<SceneObject> taken = std::move(*spare);
            m_spares.erase(spare);
            return taken;
        }
    }
    return nullptr;
}
