#include "Scene.h"
#include <algorithm>

void Scene::add(std::shared_ptr<SceneObject> object)
{
	this->objects.push_back(object);
}

void Scene::update(sf::Time elapsedTime)
{
	// Loop over a copy, since objects can add new objects
	auto copy = this->objects;
	for (auto& object : copy)
	{
		if (!object->update(elapsedTime))
			this->objects.erase(std::find(this->objects.begin(), this->objects.end(), object));
	}
}

void Scene::clear()
{
	this->objects.clear();
}

void Scene::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
	for (const auto& object : this->objects)
		target.draw(*object, states);
}
