// missile command, going for E
#include <SFML/Graphics.hpp>
#include <iostream>
#include <vector>
#include <string>
#include <cmath>
#include <cstdlib>
#include <ctime>

using namespace std;
using namespace sf;

int lives = 3;
int frames = 0;
int nextMeteor = 60;
int groundY = 560;
bool gameover = false;

// explosion stuff
bool boom = false;
float boomX = 0;
float boomY = 0;
int boomTimer = 0;

Font font;
Text text1;
Text text2;

float dist(float x1, float y1, float x2, float y2)
{
	float a = x2 - x1;
	float b = y2 - y1;
	return std::sqrtf(a * a + b * b);
}

class Projectile
{
public:
	float x;
	float y;
	float dx;
	float dy;
	bool dead = false;
	int type; // 1 = missile 2 = meteor

	virtual ~Projectile() {}
	virtual void move() = 0;
	virtual void draw(RenderWindow& w) = 0;
};

vector<Projectile*> things;

class Meteorite : public Projectile
{
public:
	CircleShape circle;

	Meteorite()
	{
		type = 2;
		x = rand() % 800;
		y = -20;
		float goalX = rand() % 700 + 50;
		float d = dist(x, y, goalX, groundY);
		dx = (goalX - x) / d * 1.2;
		dy = (groundY - y) / d * 1.2;

		circle.setRadius(15);
		circle.setOrigin(15, 15);
		circle.setFillColor(Color::Red);
	}

	void move()
	{
		if (dead == true)
		{
			return;
		}
		x = x + dx;
		y = y + dy;
		if (y > groundY)
		{
			dead = true;
			if (lives > 0)
			{
				lives = lives - 1;
			}
			cout << "ouch" << endl;
		}
	}

	void draw(RenderWindow& w)
	{
		circle.setPosition(x, y);
		w.draw(circle);
	}
};

class Missile : public Projectile
{
public:
	RectangleShape rect;
	float goalX;
	float goalY;

	Missile(float startX, float startY, float mx, float my)
	{
		type = 1;
		x = startX;
		y = startY;
		goalX = mx;
		goalY = my;
		float d = dist(x, y, mx, my);
		if (d == 0)
		{
			d = 1;
		}
		//dx = (mx - x) / d * 5;
		//dy = (my - y) / d * 5;
		dx = (mx - x) / d * 13; // was too slow
		dy = (my - y) / d * 13;

		rect.setSize(Vector2f(18, 5));
		rect.setOrigin(9, 2.5);
		rect.setFillColor(Color::White);
		rect.setRotation(atan2(dy, dx) * 180 / 3.14);
	}

	void move()
	{
		x = x + dx;
		y = y + dy;

		if (dist(x, y, goalX, goalY) < 4)
		{
			dead = true;
			boom = true;
			boomX = goalX;
			boomY = goalY;
			boomTimer = 15;
			for (int i = 0; i < things.size(); i++)
			{
				if (things[i]->type == 2)
				{
					if (dist(goalX, goalY, things[i]->x, things[i]->y) < 60)
					{
						things[i]->dead = true;
						cout << "hit!!" << endl;
					}
				}
			}
		}

		if (x < -50 || x > 850 || y < -50 || y > 650)
		{
			dead = true;
		}
	}

	void draw(RenderWindow& w)
	{
		rect.setPosition(x, y);
		w.draw(rect);
	}
};

class Tower
{
public:
	RectangleShape rect;
	int cooldown = 0;

	Tower()
	{
		rect.setSize(Vector2f(40, 60));
		rect.setPosition(380, 500);
		rect.setFillColor(Color::Blue);
	}

	void shoot(int mx, int my)
	{
		if (cooldown == 0)
		{
			things.push_back(new Missile(400, 500, mx, my));
			cooldown = 60;
		}
	}
};

Tower tower;

int main()
{
	srand(time(0));
	RenderWindow window(VideoMode(800, 600), "SFML works!", Style::Close);
	window.setFramerateLimit(60);

	if (!font.loadFromFile("C:\\Windows\\Fonts\\Arial.ttf"))
	{
		cout << "no font" << endl;
	}
	text1.setFont(font);
	text1.setCharacterSize(24);
	text1.setPosition(10, 10);

	text2.setFont(font);
	text2.setCharacterSize(70);
	text2.setFillColor(Color::Red);
	text2.setString("GAME OVER");
	text2.setPosition(190, 230);

	RectangleShape grass(Vector2f(800, 40));
	grass.setPosition(0, groundY);
	grass.setFillColor(Color::Green);

	while (window.isOpen())
	{
		Event event;
		while (window.pollEvent(event))
		{
			if (event.type == Event::Closed)
				window.close();
		}

		if (Mouse::isButtonPressed(Mouse::Left))
		{
			int mx = Mouse::getPosition(window).x;
			int my = Mouse::getPosition(window).y;
			if (mx >= 0 && mx < 800 && my >= 0 && my < 600)
			{
				tower.shoot(mx, my);
			}
		}
		if (tower.cooldown > 0)
		{
			tower.cooldown--;
		}

		frames++;
		if (frames > nextMeteor)
		{
			things.push_back(new Meteorite());
			frames = 0;
			nextMeteor = 130 + rand() % 80;
		}

		for (int i = 0; i < things.size(); i++)
		{
			things[i]->move();
		}
		for (int i = 0; i < things.size(); i++)
		{
			if (things[i]->dead == true)
			{
				things.erase(things.begin() + i);
				i--;
			}
		}

		if (lives == 0)
		{
			gameover = true;
		}

		window.clear();
		window.draw(grass);
		window.draw(tower.rect);
		for (int i = 0; i < things.size(); i++)
		{
			things[i]->draw(window);
		}
		if (boom == true)
		{
			CircleShape c(60);
			c.setPosition(boomX - 60, boomY - 60);
			c.setFillColor(Color(255, 255, 0, 150));
			window.draw(c);
			boomTimer--;
			if (boomTimer == 0)
			{
				boom = false;
			}
		}
		text1.setString("lives " + to_string(lives));
		window.draw(text1);

		if (gameover == true)
		{
			window.draw(text2);
			sleep(seconds(3)); // so you have time to read it
			window.close();
			break;
		}
		window.display();
	}

	// no memory leaks
	for (int i = 0; i < things.size(); i++)
	{
		delete things[i];
	}

	system("pause");
	return 0;
}
