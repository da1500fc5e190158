#pragma once
#include <vector>
#include "Scene.h"

class Line : public Drawable {
public:
	Line(Vector2f start, Color color) : points(Lines, 2) {
		points[0] = points[1] = Vertex(start, color);
	}
	void SetEnd(Vector2f end) { points[1].position = end; }
private:
	void draw(RenderTarget& target, RenderStates states) const override { target.draw(points, states); }
	VertexArray points;
};

class Projectile : public SceneObject {
public:
	Projectile(Vector2f from, Vector2f to, float speed, float size, Color color);
	virtual void Impact(Scene& scene) = 0;
	bool Update(float elapsedTime, Scene& scene) override;
	bool destroyed = false;
private:
	void draw(RenderTarget& target, RenderStates states) const override;
	Vector2f destination;
	float speed;
	Line trail;
	CircleShape tip;
};

class Missile : public Projectile {
public:
	Missile(Vector2f from, Vector2f to) : Projectile(from, to, 480.0f, 3.0f, Color(90, 160, 255)) {}
	void Impact(Scene& scene) override;
};

class Meteorite : public Projectile {
public:
	Meteorite(Vector2f from, Vector2f to, float speed) : Projectile(from, to, speed, 8.0f, Color(255, 60, 60)) {}
	void Impact(Scene& scene) override;
};

class Explosion : public SceneObject {
public:
	Explosion(Vector2f where);
	bool Update(float elapsedTime, Scene& scene) override;
private:
	void draw(RenderTarget& target, RenderStates states) const override;
	CircleShape ring;
};

class Tower : public SceneObject {
public:
	Tower(float x);
	bool Update(float elapsedTime, Scene& scene) override { return true; }
	bool IsCooling() const;
	void Fire(Vector2f at, Scene& scene);
private:
	void draw(RenderTarget& target, RenderStates states) const override;
	Clock lastShot;
	bool hasFired = false;
};

// Only for looks
class City : public SceneObject {
public:
	City(float x);
	bool Update(float elapsedTime, Scene& scene) override { return true; }
private:
	void draw(RenderTarget& target, RenderStates states) const override;
	std::vector<RectangleShape> parts;
};
