#ifndef GAMESTATE_H
#define GAMESTATE_H
#include "HighScoreList.h"
#include "Tower.h"

enum class State { NO_CHANGE, MENU, PLAY, GAME_OVER, EXIT };

class GameState
{
protected:
	sf::RenderWindow& window;
	const sf::Font& font;
	State next = State::NO_CHANGE;
	void drawText(const sf::String& string, float x, float y, int size, sf::Color color = sf::Color::Black);
public:
	GameState(sf::RenderWindow& window, const sf::Font& font) : window(window), font(font) {}
	virtual ~GameState() {}
	State getNext() const { return this->next; }
	virtual void handleEvent(const sf::Event& event) = 0;
	virtual void update(float dt) {}
	virtual void render() = 0;
};

class MenuState : public GameState
{
private:
	int selected = 0;
public:
	using GameState::GameState;
	void handleEvent(const sf::Event& event) override;
	void render() override;
};

class PlayState : public GameState
{
private:
	Tower towers[3];
	Projectile** projectiles;
	int capacity = 8;
	int nrOfProjectiles = 0;
	int& score;
	int lives = 3;
	int round = 1;
	int nrToSpawn = 5;
	int nrInSky = 0;
	float pause = 3.f;
	float spawnTimer = 0.f;
	sf::CircleShape blasts[3];
	float blastTimers[3]{};
	int nextBlast = 0;

	void add(Projectile* projectile);
	void removeAt(int index);
	void explode(sf::Vector2f center);
public:
	PlayState(sf::RenderWindow& window, const sf::Font& font, int& score);
	PlayState(const PlayState& other) = delete;
	PlayState& operator=(const PlayState& other) = delete;
	~PlayState();
	void handleEvent(const sf::Event& event) override;
	void update(float dt) override;
	void render() override;
};

class GameOverState : public GameState
{
private:
	HighScoreList list;
	int score;
	bool typing;
	std::string name;
	void submit();
public:
	GameOverState(sf::RenderWindow& window, const sf::Font& font, int score);
	~GameOverState();
	void handleEvent(const sf::Event& event) override;
	void render() override;
};

#endif
