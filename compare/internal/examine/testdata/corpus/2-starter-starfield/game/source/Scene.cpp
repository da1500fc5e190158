#include "Scene.h"

void Scene::add(std::unique_ptr<SceneObject> object)
{
	// Objects can be added in the middle of update(), so they have to wait in line
	m_incoming.push_back(std::move(object));
}

void Scene::update(sf::Time elapsed)
{
	for (auto it = m_objects.begin(); it != m_objects.end();)
	{
		if ((*it)->update(elapsed))
			++it;
		else
			it = m_objects.erase(it);
	}
	for (auto& object : m_incoming)
		m_objects.push_back(std::move(object));
	m_incoming.clear();
}

void Scene::clear()
{
	m_objects.clear();
	m_incoming.clear();
}

void Scene::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
	for (const auto& object : m_objects)
		target.draw(*object, states);
}
