#pragma once
#include "State.h"
#include "../Entities/Missile.h"
#include "../Entities/Meteorite.h"
#include "../Entities/Tower.h"

class GameState : public State
{
private:
	enum phases { PLAYING, ENTER_NAME, RESULTS };

	std::vector<Projectile*> projectiles;
	std::vector<Tower*> towers;
	std::vector<sf::CircleShape> flashes;
	std::vector<std::string> leaderboard;
	std::string playerName;

	phases phase;
	bool paused;
	int hp;
	unsigned points;
	int level;
	int maxEnemies;
	int enemiesSpawned;
	float enemySpeed;
	float spawnTimer;
	float levelTextTimer;

	//Private functions
	void initVariables();
	void initTowers();
	void nextLevel();
	void shoot();
	void explode(sf::Vector2f pos);
	void updateSpawning(const float& dt);
	void updateProjectiles(const float& dt);
	void saveScore();
	void renderGameOver();

public:
	GameState(sf::RenderWindow* window, std::stack<State*>* states, sf::Font* font);
	virtual ~GameState();

	void updateInput(const sf::Event& ev) override;
	void update(const float& dt) override;
	void render() override;
};
