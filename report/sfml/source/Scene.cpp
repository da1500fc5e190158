#include "Scene.hpp"

#include <utility>

void Scene::add(std::unique_ptr<SceneObject> object) {
    m_objects.push_back(std::move(object));
}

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
    auto place = m_objects.begin();
    while (place != m_objects.end()) {
        if ((*place)->alive()) {
            ++place;
        } else {
            place = m_objects.erase(place); // returns the place of the next object
        }
    }
}
