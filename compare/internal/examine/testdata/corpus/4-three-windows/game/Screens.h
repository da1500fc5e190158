#ifndef SCREENS_H
#define SCREENS_H
#include "Objects.h"
#include <string>
#include <vector>

//Every screen has a window of its own
class Screen {
public:
	Screen(int width, int height, std::string title);
	virtual ~Screen();
	virtual void open() = 0;
protected:
	void write(std::string s, float x, float y, int size, sf::Color color);
	void drawButton(sf::IntRect area, std::string caption);
	bool clicked(sf::Event& ev, sf::IntRect area);
	sf::RenderWindow* win;
	sf::Font font;
};

class MenuScreen : public Screen {
public:
	MenuScreen();
	void open();
};

class GameScreen : public Screen {
public:
	GameScreen();
	~GameScreen();
	void open();
private:
	void shoot(sf::Vector2f target);
	void moveEverything(float time);
	void drawEverything();
	Tower* towers[3];
	std::vector<Projectile*> things;
	std::vector<sf::CircleShape> bangs;
	int hp;
	int points;
};

class ResultScreen : public Screen {
public:
	ResultScreen(int points, int seconds);
	void open();
private:
	int points;
	std::string list;
};

#endif
