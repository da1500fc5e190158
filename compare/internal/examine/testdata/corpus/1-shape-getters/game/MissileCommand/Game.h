#pragma once
#include <SFML/Graphics.hpp>
#include <vector>
#include "Tower.h"
#include "Meteorite.h"

const int WIDTH = 800;
const int HEIGHT = 600;
const float GROUND_Y = 570.0f;
const float BLAST_RADIUS = 55.0f;

class Game
{
private:
	sf::RenderWindow window;
	sf::Font font;
	sf::Text livesText;
	sf::Text gameOverText;
	sf::RectangleShape ground;
	Tower tower;
	std::vector<Projectile*> projectiles;
	int lives;
	float timeToMeteorite;

	void handleEvents();
	void update(float dt);
	void explode(sf::Vector2f center);
	void render();

public:
	Game();
	~Game();
	Game(const Game& other) = delete;
	Game& operator=(const Game& other) = delete;
	void run();
};
