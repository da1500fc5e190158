#include "Scene.h"

void Scene::add(std::unique_ptr<SceneObject> object)
{
	mPending.push_back(std::move(object));
}

void Scene::update(float elapsed)
{
	for (auto it = mObjects.begin(); it != mObjects.end();)
	{
		if ((*it)->update(elapsed))
			++it;
		else
			it = mObjects.erase(it);
	}

	for (auto& object : mPending)
		mObjects.push_back(std::move(object));
	mPending.clear();
}

void Scene::clear()
{
	mObjects.clear();
	mPending.clear();
}

void Scene::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
	for (const auto& object : mObjects)
		target.draw(*object, states);
}
