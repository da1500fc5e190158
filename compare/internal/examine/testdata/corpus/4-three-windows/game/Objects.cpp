#include "Objects.h"
#include <math.h>
#include <stdlib.h>

float dist(sf::Vector2f a, sf::Vector2f b) {
	return sqrtf(powf(a.x - b.x, 2) + powf(a.y - b.y, 2));
}

Projectile::Projectile(sf::Vector2f from, sf::Vector2f to, float speed) {
	this->from = from;
	this->to = to;
	flightTime = dist(from, to) / speed;
	elapsed = 0;
	removeMe = false;
}

void Projectile::fly(float time) {
	elapsed += time;
}

bool Projectile::finished() {
	return elapsed >= flightTime;
}

//lerp between the start and the end
sf::Vector2f Projectile::where() {
	if (finished()) return to;
	return from + (to - from) * (elapsed / flightTime);
}

Missile::Missile(sf::Vector2f from, sf::Vector2f to) : Projectile(from, to, 550) {}

void Missile::show(sf::RenderWindow* win) {
	sf::RectangleShape r(sf::Vector2f(18, 4));
	r.setOrigin(9, 2);
	r.setPosition(where());
	r.setRotation(atan2f(to.y - from.y, to.x - from.x) * 180 / 3.14159f);
	r.setFillColor(sf::Color::Yellow);
	win->draw(r);
}

Meteorite::Meteorite(float speed)
	: Projectile(sf::Vector2f(rand() % 960 + 20.f, 0), sf::Vector2f(rand() % 960 + 20.f, 600), speed) {}

void Meteorite::show(sf::RenderWindow* win) {
	sf::CircleShape c(13);
	c.setOrigin(13, 13);
	c.setPosition(where());
	c.setFillColor(sf::Color(150, 150, 150));
	c.setOutlineColor(sf::Color::Red);
	c.setOutlineThickness(2);
	win->draw(c);
}

Tower::Tower(float x) {
	this->x = x;
	hasFired = false;
}

bool Tower::isCold() {
	return !hasFired || sinceShot.getElapsedTime().asMilliseconds() >= 1000;
}

Missile* Tower::fire(sf::Vector2f target) {
	hasFired = true;
	sinceShot.restart();
	return new Missile(top(), target);
}

sf::Vector2f Tower::top() {
	return sf::Vector2f(x, 555);
}

void Tower::show(sf::RenderWindow* win) {
	sf::RectangleShape r(sf::Vector2f(40, 45));
	r.setPosition(x - 20, 555);
	if (isCold()) r.setFillColor(sf::Color::Blue);
	else r.setFillColor(sf::Color(90, 0, 120));
	win->draw(r);
}
