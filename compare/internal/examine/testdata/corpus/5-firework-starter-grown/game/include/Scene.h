#pragma once
#include <SFML/Graphics.hpp>
#include <memory>
#include <vector>

class SceneObject : public sf::Drawable, public sf::Transformable
{
public:
	virtual ~SceneObject() = default;
	// Returns false when the object should be removed from the scene
	virtual bool update(float elapsed) = 0;
};

class Scene : public sf::Drawable
{
public:
	void add(std::unique_ptr<SceneObject> object);
	void update(float elapsed);
	void clear();

	template <typename T>
	std::vector<T*> findAll() const
	{
		std::vector<T*> found;
		for (const auto& object : mObjects)
			if (T* match = dynamic_cast<T*>(object.get()))
				found.push_back(match);
		return found;
	}

private:
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

	std::vector<std::unique_ptr<SceneObject>> mObjects;
	std::vector<std::unique_ptr<SceneObject>> mPending;
};
