// Assignment 2, missile command
// going for E

#include <SFML/Graphics.hpp>
#include <iostream>
#include <vector>
#include <string>
#include <cmath>
#include <cstdlib>
#include <ctime>

using namespace std;
using namespace sf;

float dist(Vector2f a, Vector2f b)
{
	return std::sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

class Projectile
{
public:
	Vector2f pos;
	Vector2f goal;
	float speed;
	bool dead;

	Projectile(Vector2f p, Vector2f g, float s)
	{
		pos = p;
		goal = g;
		speed = s;
		dead = false;
	}

	virtual ~Projectile()
	{
	}

	// true when it is there
	bool step()
	{
		float d = dist(pos, goal);
		if (d <= speed)
		{
			pos = goal;
			return true;
		}
		pos.x += (goal.x - pos.x) / d * speed;
		pos.y += (goal.y - pos.y) / d * speed;
		return false;
	}

	virtual void arrive(vector<Projectile*>& all, int& hp) = 0;
	virtual void blowUp() = 0;
	virtual void show(RenderWindow& w) = 0;
};

class Missile : public Projectile
{
public:
	Missile(Vector2f p, Vector2f g) : Projectile(p, g, 9)
	{
	}

	void arrive(vector<Projectile*>& all, int& hp)
	{
		for (int i = 0; i < all.size(); i++)
		{
			if (dist(all[i]->pos, pos) < 55)
			{
				all[i]->blowUp();
			}
		}
		dead = true;
	}

	void blowUp()
	{
		// nothing happens to missiles
	}

	void show(RenderWindow& w)
	{
		RectangleShape r(Vector2f(8, 8));
		r.setOrigin(4, 4);
		r.setPosition(pos);
		r.setFillColor(Color::White);
		w.draw(r);
	}
};

class Meteorite : public Projectile
{
public:
	Meteorite() : Projectile(Vector2f(rand() % 760 + 20, 0), Vector2f(rand() % 760 + 20, 600), 1.3f)
	{
	}

	void arrive(vector<Projectile*>& all, int& hp)
	{
		if (hp > 0)
		{
			hp--;
		}
		dead = true;
	}

	void blowUp()
	{
		dead = true;
	}

	void show(RenderWindow& w)
	{
		CircleShape c(14);
		c.setOrigin(14, 14);
		c.setPosition(pos);
		c.setFillColor(Color::Red);
		w.draw(c);
	}
};

class Tower
{
public:
	RectangleShape box;
	Clock timer;
	bool hasShot;

	Tower()
	{
		box.setSize(Vector2f(40, 60));
		box.setPosition(380, 540);
		box.setFillColor(Color::Blue);
		hasShot = false;
	}

	void shoot(Vector2f where, vector<Projectile*>& all)
	{
		if (hasShot == true && timer.getElapsedTime().asSeconds() < 1)
		{
			return;
		}
		all.push_back(new Missile(Vector2f(400, 540), where));
		hasShot = true;
		timer.restart();
	}
};

int main()
{
	srand(time(0));

	RenderWindow window(VideoMode(800, 600), "SFML works!", Style::Close);
	window.setFramerateLimit(60);

	Font font;
	if (!font.loadFromFile("C:\\Windows\\Fonts\\Arial.ttf"))
	{
		cout << "no font" << endl;
		system("pause");
		return 1;
	}

	Text text;
	text.setFont(font);
	text.setPosition(5, 5);

	Text text2;
	text2.setFont(font);
	text2.setString("Game Over");
	text2.setCharacterSize(60);
	text2.setPosition(245, 250);

	Tower tower;
	vector<Projectile*> stuff;
	int hp = 3;
	int counter = 100;

	while (window.isOpen())
	{
		Event event;
		while (window.pollEvent(event))
		{
			if (event.type == Event::Closed)
				window.close();

			if (event.type == Event::MouseButtonPressed && hp > 0)
			{
				if (event.mouseButton.button == Mouse::Left)
				{
					tower.shoot(Vector2f(event.mouseButton.x, event.mouseButton.y), stuff);
				}
			}
		}

		if (hp > 0)
		{
			counter++;
			if (counter >= 150)
			{
				stuff.push_back(new Meteorite());
				counter = 0;
			}

			for (int i = 0; i < stuff.size(); i++)
			{
				if (stuff[i]->dead == false && stuff[i]->step())
				{
					stuff[i]->arrive(stuff, hp);
				}
			}

			for (int i = 0; i < stuff.size(); i++)
			{
				if (stuff[i]->dead)
				{
					delete stuff[i];
					stuff.erase(stuff.begin() + i);
					i--;
				}
			}
			//cout << stuff.size() << endl;
		}

		text.setString("HP " + to_string(hp));

		window.clear();
		if (hp > 0)
		{
			window.draw(tower.box);
			for (int i = 0; i < stuff.size(); i++)
			{
				stuff[i]->show(window);
			}
		}
		else
		{
			window.draw(text2);
		}
		window.draw(text);
		window.display();
	}

	for (int i = 0; i < stuff.size(); i++)
	{
		delete stuff[i];
	}

	return 0;
}
