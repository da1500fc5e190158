// Assignment 3 - Missile Command
// Extras: menu, three towers, highscore

#include <SFML/Graphics.hpp>
#include <iostream>
#include <fstream>
#include <vector>
#include <string>
#include <algorithm>
#include <math.h>
#include <time.h>

using namespace std;
using namespace sf;

const int winW = 900;
const int winH = 700;

float dist(Vector2f a, Vector2f b)
{
	return sqrt(pow(a.x - b.x, 2) + pow(a.y - b.y, 2));
}

//------------------------------ PROJECTILES ------------------------------

class Projectile
{
public:
	Vector2f pos;
	Vector2f dir;
	bool dead = false;

	virtual ~Projectile() {}
	virtual void update(float dt, vector<Projectile*>& all, int& hp, float& score) = 0;
	virtual void draw(RenderWindow& w) = 0;
};

class Meteorite : public Projectile
{
	CircleShape circle;

public:
	Meteorite()
	{
		pos = Vector2f(rand() % winW, 0);
		Vector2f goal(50 + rand() % (winW - 100), winH);
		dir = (goal - pos) / dist(goal, pos);
		circle.setRadius(18);
		circle.setOrigin(18, 18);
		circle.setFillColor(Color::Red);
	}

	void update(float dt, vector<Projectile*>& all, int& hp, float& score)
	{
		pos += dir * 90.f * dt;
		if (pos.y >= winH)
		{
			dead = true;
			hp--;
		}
	}

	void draw(RenderWindow& w)
	{
		circle.setPosition(pos);
		w.draw(circle);
	}
};

class Missile : public Projectile
{
	CircleShape triangle;
	Vector2f goal;

public:
	Missile(Vector2f start, Vector2f mouse)
	{
		pos = start;
		goal = mouse;
		float angle = atan2(goal.y - pos.y, goal.x - pos.x);
		dir = Vector2f(cos(angle), sin(angle));
		triangle.setRadius(8);
		triangle.setPointCount(3);
		triangle.setOrigin(8, 8);
		triangle.setRotation(angle * 180 / 3.14f + 90);
		triangle.setFillColor(Color::Green);
	}

	void update(float dt, vector<Projectile*>& all, int& hp, float& score)
	{
		if (dist(pos, goal) > 500 * dt)
		{
			pos += dir * 500.f * dt;
			return;
		}

		// boom
		dead = true;
		for (int i = 0; i < all.size(); i++)
		{
			if (dynamic_cast<Meteorite*>(all[i]) && !all[i]->dead && dist(all[i]->pos, goal) < 60)
			{
				all[i]->dead = true;
				score += 50;
			}
		}
	}

	void draw(RenderWindow& w)
	{
		triangle.setPosition(pos);
		w.draw(triangle);
	}
};

//------------------------------ TOWER ------------------------------

class Tower
{
	RectangleShape rect;
	Clock timer;
	bool hasShot = false;

public:
	Tower(float x)
	{
		rect.setSize(Vector2f(40, 70));
		rect.setPosition(x - 20, winH - 70);
	}

	Vector2f top()
	{
		return rect.getPosition() + Vector2f(20, 0);
	}

	bool ready()
	{
		return !hasShot || timer.getElapsedTime().asSeconds() >= 1.5f;
	}

	void shoot(Vector2f mouse, vector<Projectile*>& all)
	{
		all.push_back(new Missile(top(), mouse));
		hasShot = true;
		timer.restart();
	}

	void draw(RenderWindow& w)
	{
		if (ready())
			rect.setFillColor(Color::Blue);
		else
			rect.setFillColor(Color(70, 70, 120));
		w.draw(rect);
	}
};

//------------------------------ HIGHSCORE ------------------------------

struct Player
{
	string name;
	int score;
};

bool better(Player a, Player b)
{
	return a.score > b.score;
}

void saveScore(string name, int score)
{
	ofstream file("Highscore.txt", ios::app);
	file << score << " " << name << endl;
	file.close();
}

vector<Player> loadScores()
{
	vector<Player> players;
	ifstream file("Highscore.txt");
	Player p;
	while (file >> p.score && getline(file >> ws, p.name))
	{
		players.push_back(p);
	}
	file.close();
	sort(players.begin(), players.end(), better);
	return players;
}

//------------------------------ SCREENS ------------------------------

void menu(RenderWindow& window, Font& font);

void text(RenderWindow& window, Font& font, string s, int x, int y, int size)
{
	Text t;
	t.setFont(font);
	t.setString(s);
	t.setCharacterSize(size);
	t.setPosition(x, y);
	window.draw(t);
}

void gameOver(RenderWindow& window, Font& font, int score)
{
	window.clear();
	text(window, font, "Game Over!", 290, 80, 60);
	text(window, font, "You got " + to_string(score) + " points", 320, 180, 30);
	text(window, font, "Write your name in the console", 270, 300, 26);
	window.display();

	string name;
	cout << "Enter your name: ";
	getline(cin >> ws, name);
	if (name == "")
		name = "Unknown";
	saveScore(name, score);
	vector<Player> players = loadScores();

	while (window.isOpen())
	{
		Event event;
		while (window.pollEvent(event))
		{
			if (event.type == Event::Closed)
				window.close();
			if (event.type == Event::KeyPressed && event.key.code == Keyboard::M)
				menu(window, font);
		}

		window.clear();
		text(window, font, "Game Over!", 290, 80, 60);
		text(window, font, "You got " + to_string(score) + " points", 320, 180, 30);
		text(window, font, "TOP 5", 320, 270, 30);
		for (int i = 0; i < 5 && i < players.size(); i++)
		{
			text(window, font, players[i].name + " - " + to_string(players[i].score), 320, 320 + i * 40, 26);
		}
		text(window, font, "[M]enu", 400, 600, 30);
		window.display();
	}
}

void play(RenderWindow& window, Font& font)
{
	vector<Projectile*> projectiles;
	vector<Tower> towers = { Tower(150), Tower(450), Tower(750) };
	int hp = 3;
	float score = 0;
	float spawnDelay = 2.2f;
	Clock spawnClock;
	Clock deltaClock;

	while (window.isOpen() && hp > 0)
	{
		float dt = deltaClock.restart().asSeconds();

		Event event;
		while (window.pollEvent(event))
		{
			if (event.type == Event::Closed)
				window.close();

			if (event.type == Event::MouseButtonPressed && event.mouseButton.button == Mouse::Left)
			{
				Vector2f mouse = window.mapPixelToCoords(Mouse::getPosition(window));
				int pick = -1;
				for (int i = 0; i < 3; i++)
				{
					if (!towers[i].ready())
						continue;
					if (pick == -1 || dist(towers[i].top(), mouse) < dist(towers[pick].top(), mouse))
						pick = i;
				}
				if (pick != -1)
					towers[pick].shoot(mouse, projectiles);
			}
		}

		// 10 points for every second you survive
		score += 10 * dt;

		if (spawnClock.getElapsedTime().asSeconds() > spawnDelay)
		{
			projectiles.push_back(new Meteorite());
			spawnClock.restart();
			if (spawnDelay > 0.5f)
				spawnDelay -= 0.03f;
		}

		for (int i = 0; i < projectiles.size(); i++)
		{
			if (!projectiles[i]->dead)
				projectiles[i]->update(dt, projectiles, hp, score);
		}

		for (int i = 0; i < projectiles.size(); i++)
		{
			if (projectiles[i]->dead)
			{
				projectiles.erase(projectiles.begin() + i);
				i--;
			}
		}

		window.clear();
		for (int i = 0; i < 3; i++)
			towers[i].draw(window);
		for (int i = 0; i < projectiles.size(); i++)
			projectiles[i]->draw(window);
		text(window, font, "HP: " + to_string(hp) + "/3     Points: " + to_string((int)score), 10, 10, 24);
		window.display();
	}

	for (int i = 0; i < projectiles.size(); i++)
		delete projectiles[i];
	projectiles.clear();

	if (hp <= 0)
		gameOver(window, font, (int)score);
}

void menu(RenderWindow& window, Font& font)
{
	while (window.isOpen())
	{
		Event event;
		while (window.pollEvent(event))
		{
			if (event.type == Event::Closed)
				window.close();

			if (event.type == Event::KeyPressed)
			{
				if (event.key.code == Keyboard::P)
					play(window, font);
				else if (event.key.code == Keyboard::E)
					window.close();
			}
		}

		window.clear();
		text(window, font, "MISSILE COMMAND", 200, 150, 52);
		text(window, font, "[P]lay", 390, 320, 38);
		text(window, font, "[E]xit", 390, 390, 38);
		window.display();
	}
}

int main()
{
	srand(time(NULL));
	RenderWindow window(VideoMode(winW, winH), "SFML works!");

	Font font;
	if (!font.loadFromFile("arial.ttf"))
	{
		cout << "no font" << endl;
		system("pause");
		return -1;
	}

	menu(window, font);
	return 0;
}
