#ifndef OBJECTS_H
#define OBJECTS_H
#include <SFML/Graphics.hpp>

float dist(sf::Vector2f a, sf::Vector2f b);

class Projectile {
public:
	Projectile(sf::Vector2f from, sf::Vector2f to, float speed);
	virtual ~Projectile() {}
	virtual char getType() = 0;
	virtual void show(sf::RenderWindow* win) = 0;
	void fly(float time);
	bool finished();
	sf::Vector2f where();
	bool removeMe;
protected:
	sf::Vector2f from;
	sf::Vector2f to;
	float flightTime;
	float elapsed;
};

class Missile : public Projectile {
public:
	Missile(sf::Vector2f from, sf::Vector2f to);
	char getType() { return 'R'; } //R for rocket
	void show(sf::RenderWindow* win);
};

class Meteorite : public Projectile {
public:
	Meteorite(float speed);
	char getType() { return 'M'; }
	void show(sf::RenderWindow* win);
};

class Tower {
public:
	Tower(float x);
	bool isCold();
	Missile* fire(sf::Vector2f target);
	sf::Vector2f top();
	void show(sf::RenderWindow* win);
private:
	float x;
	bool hasFired;
	sf::Clock sinceShot;
};

#endif
