#include "Objects.h"
#include <stdlib.h>

const float KILL_RADIUS = 45.0f;

// ---------- Projectiles ----------

Projectile::Projectile(Vector2f from, Vector2f to, float speed, float size, Color color)
	: destination(to), speed(speed), trail(from, color), tip(size) {
	setPosition(from);
	tip.setOrigin(size, size);
	tip.setFillColor(color);
}

bool Projectile::Update(float elapsedTime, Scene& scene) {
	if (destroyed) return false;

	if (distanceBetween(getPosition(), destination) <= speed * elapsedTime + 0.5f) {
		setPosition(destination);
		Impact(scene);
		return false;
	}
	move(normalize(destination - getPosition()) * speed * elapsedTime);
	trail.SetEnd(getPosition());
	return true;
}

void Projectile::draw(RenderTarget& target, RenderStates states) const {
	target.draw(trail);
	target.draw(tip, getTransform());
}

void Missile::Impact(Scene& scene) {
	for (SceneObject* o : scene.objects) {
		Meteorite* m = dynamic_cast<Meteorite*>(o);
		if (m != nullptr && !m->destroyed && distanceBetween(m->getPosition(), getPosition()) < KILL_RADIUS) {
			m->destroyed = true;
			scene.kills++;
			scene.score += 10;
		}
	}
	scene.Add(new Explosion(getPosition()));
}

void Meteorite::Impact(Scene& scene) {
	if (scene.lives > 0) scene.lives--;
}

// ---------- Explosion ----------

Explosion::Explosion(Vector2f where) : ring(1.0f) {
	setPosition(where);
	ring.setFillColor(Color::Transparent);
	ring.setOutlineThickness(4.0f);
}

bool Explosion::Update(float elapsedTime, Scene& scene) {
	float r = ring.getRadius() + 110.0f * elapsedTime;
	ring.setRadius(r);
	ring.setOrigin(r, r);
	ring.setOutlineColor(Color(255, 128 + rand() % 128, rand() % 128));
	return r < KILL_RADIUS;
}

void Explosion::draw(RenderTarget& target, RenderStates states) const {
	target.draw(ring, getTransform());
}

// ---------- Tower ----------

Tower::Tower(float x) {
	setPosition(x, HORIZON - 42.0f);
}

bool Tower::IsCooling() const {
	return hasFired && lastShot.getElapsedTime().asMilliseconds() < 1200;
}

void Tower::Fire(Vector2f at, Scene& scene) {
	hasFired = true;
	lastShot.restart();
	scene.Add(new Missile(getPosition(), at));
}

void Tower::draw(RenderTarget& target, RenderStates states) const {
	CircleShape pyramid(28.0f, 3);
	pyramid.setOrigin(28.0f, 0.0f);
	pyramid.setFillColor(IsCooling() ? Color(110, 100, 30) : Color::Yellow);
	target.draw(pyramid, getTransform());
}

// ---------- City ----------

City::City(float x) {
	setPosition(x, HORIZON);
	for (int i = 0; i < 4; i++) {
		float height = 16.0f + rand() % 26;
		RectangleShape house(Vector2f(13.0f, height));
		house.setPosition(i * 14.0f - 28.0f, -height);
		house.setFillColor(Color(45, 70, 95));
		parts.push_back(house);

		for (float y = 4.0f; y < height - 5.0f; y += 8.0f) {
			RectangleShape light(Vector2f(3.0f, 3.0f));
			light.setPosition(house.getPosition() + Vector2f(5.0f, y));
			light.setFillColor(rand() % 3 == 0 ? Color::Black : Color(255, 240, 170));
			parts.push_back(light);
		}
	}
}

void City::draw(RenderTarget& target, RenderStates states) const {
	for (const RectangleShape& part : parts) target.draw(part, getTransform());
}
