#pragma once
#include <list>
#include "SceneObject.h"

class Scene {
public:
	~Scene() {
		for (SceneObject* o : objects) delete o;
	}

	void Add(SceneObject* o) { objects.push_back(o); }

	void Update(float elapsedTime) {
		auto it = objects.begin();
		while (it != objects.end()) {
			if ((*it)->Update(elapsedTime, *this)) {
				it++;
			}
			else {
				delete *it;
				it = objects.erase(it);
			}
		}
	}

	void Draw(RenderWindow& window) {
		for (SceneObject* o : objects) window.draw(*o);
	}

	std::list<SceneObject*> objects;
	int lives = 3;
	int score = 0;
	int kills = 0;
};
