#pragma once
#include <SFML/Graphics.hpp>
#include <memory>
#include <vector>

class SceneObject : public sf::Drawable, public sf::Transformable
{
public:
	virtual ~SceneObject() = default;

	// Returns false when the object should be removed
	virtual bool update(sf::Time elapsedTime) = 0;
};

class Scene : public sf::Drawable
{
public:
	void add(std::shared_ptr<SceneObject> object);
	void update(sf::Time elapsedTime);
	void clear();

	template <typename T>
	std::vector<std::shared_ptr<T>> findAll() const
	{
		std::vector<std::shared_ptr<T>> found;
		for (const auto& object : this->objects)
		{
			if (auto match = std::dynamic_pointer_cast<T>(object))
				found.push_back(match);
		}
		return found;
	}

private:
	void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

	std::vector<std::shared_ptr<SceneObject>> objects;
};
