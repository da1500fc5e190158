#include "Scene.h"

Scene::~Scene()
{
    clear();
}

void Scene::add(SceneObject* object)
{
    mObjects.push_back(object);
}

void Scene::update(float elapsedTime)
{
    size_t i = 0;
    while (i < mObjects.size())
    {
        if (mObjects[i]->update(elapsedTime))
        {
            i++;
        }
        else
        {
            delete mObjects[i];
            mObjects.erase(mObjects.begin() + i);
        }
    }
}

void Scene::clear()
{
    for (SceneObject* object : mObjects)
        delete object;
    mObjects.clear();
}

void Scene::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
    for (const SceneObject* object : mObjects)
        target.draw(*object, states);
}
