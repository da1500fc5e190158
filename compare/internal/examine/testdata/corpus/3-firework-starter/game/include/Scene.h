#pragma once
#include <SFML/Graphics.hpp>
#include <vector>

class SceneObject : public sf::Drawable, public sf::Transformable
{
public:
    virtual ~SceneObject() = default;

    // Returns false when the object should be removed
    virtual bool update(float elapsedTime) = 0;
};

class Scene : public sf::Drawable
{
public:
    Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    ~Scene();

    // The scene takes over the ownership
    void add(SceneObject* object);
    void update(float elapsedTime);
    void clear();
    const std::vector<SceneObject*>& getObjects() const { return mObjects; }

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    std::vector<SceneObject*> mObjects;
};
