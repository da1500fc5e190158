#pragma once
#include "Helpers.h"

class Scene;

class SceneObject : public Drawable, public Transformable {
public:
	virtual ~SceneObject() {}
	virtual bool Update(float elapsedTime, Scene& scene) = 0;
};
