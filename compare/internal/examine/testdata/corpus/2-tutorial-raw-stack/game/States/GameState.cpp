#include "GameState.h"

//Initializer functions
void GameState::initVariables()
{
	this->phase = PLAYING;
	this->paused = false;
	this->hp = 3;
	this->points = 0;
	this->level = 1;
	this->maxEnemies = 5;
	this->enemiesSpawned = 0;
	this->enemySpeed = 90.f;
	this->spawnTimer = 0.f;
	this->levelTextTimer = 2.f;
}

void GameState::initTowers()
{
	this->towers.push_back(new Tower(200.f));
	this->towers.push_back(new Tower(640.f));
	this->towers.push_back(new Tower(1080.f));
}

//Constructors / Destructors
GameState::GameState(sf::RenderWindow* window, std::stack<State*>* states, sf::Font* font)
	: State(window, states, font)
{
	this->initVariables();
	this->initTowers();
}

GameState::~GameState()
{
	for (auto* i : this->projectiles)
		delete i;

	this->projectiles.clear();
	this->towers.clear();
}

//Functions
void GameState::nextLevel()
{
	this->level++;
	int maxEnemies = 5 * this->level;
	this->enemiesSpawned = 0;
	this->enemySpeed += 12.f;
	this->levelTextTimer = 2.f;

	std::cout << "Level " << this->level << ", meteorites: " << maxEnemies << "\n";
}

void GameState::shoot()
{
	sf::Vector2f mouse = this->mousePosView();
	int index = -1;
	float shortest = 0.f;

	for (int i = 0; i < 3; i++)
	{
		sf::Vector2f diff = this->towers[i]->getPos() - mouse;
		float dist = diff.x * diff.x + diff.y * diff.y;
		if (this->towers[i]->canAttack() && (index == -1 || dist < shortest))
		{
			index = i;
			shortest = dist;
		}
	}

	if (index != -1)
	{
		this->towers[index]->attack();
		this->projectiles.push_back(new Missile(this->towers[index]->getPos(), mouse));
	}
}

void GameState::explode(sf::Vector2f pos)
{
	sf::CircleShape flash(70.f);
	flash.setOrigin(70.f, 70.f);
	flash.setPosition(pos);
	flash.setFillColor(sf::Color(255, 200, 80, 200));
	this->flashes.push_back(flash);

	for (auto* i : this->projectiles)
	{
		if (i->active && dynamic_cast<Meteorite*>(i) && i->distanceTo(pos) <= 70.f)
		{
			i->active = false;
			this->points += 30;
		}
	}
}

void GameState::saveScore()
{
	//One row per player: points first and then the name
	std::ifstream ifs("Config/leaderboard.ini");
	std::string row;
	while (std::getline(ifs, row))
	{
		if (!row.empty())
			this->leaderboard.push_back(row);
	}
	ifs.close();

	this->leaderboard.push_back(std::to_string(this->points) + " " + (this->playerName.empty() ? "Player" : this->playerName));
	std::sort(this->leaderboard.begin(), this->leaderboard.end(), std::greater<std::string>());
	if (this->leaderboard.size() > 5)
		this->leaderboard.resize(5);

	std::ofstream ofs("Config/leaderboard.ini");
	for (auto& i : this->leaderboard)
		ofs << i << "\n";
}

void GameState::updateInput(const sf::Event& ev)
{
	bool key = ev.type == sf::Event::KeyPressed;

	if (this->phase == PLAYING)
	{
		if (key && ev.key.code == sf::Keyboard::Escape)
			this->paused = !this->paused;
		else if (leftClick(ev) && !this->paused)
			this->shoot();
	}
	else if (this->phase == ENTER_NAME)
	{
		if (key && ev.key.code == sf::Keyboard::Return)
		{
			this->saveScore();
			this->phase = RESULTS;
		}
		else if (ev.type == sf::Event::TextEntered)
		{
			if (ev.text.unicode == 8 && !this->playerName.empty())
				this->playerName.pop_back();
			else if (ev.text.unicode > 32 && ev.text.unicode < 127 && this->playerName.size() < 10)
				this->playerName += static_cast<char>(ev.text.unicode);
		}
	}
	else if (key && ev.key.code == sf::Keyboard::Escape)
		this->endState();
}

void GameState::updateSpawning(const float& dt)
{
	if (this->levelTextTimer > 0.f)
		this->levelTextTimer -= dt;
	else if (this->enemiesSpawned < this->maxEnemies)
	{
		this->spawnTimer += dt;
		if (this->spawnTimer >= 1.4f)
		{
			this->projectiles.push_back(new Meteorite(this->enemySpeed));
			this->enemiesSpawned++;
			this->spawnTimer = 0.f;
		}
	}
}

void GameState::updateProjectiles(const float& dt)
{
	for (auto* i : this->projectiles)
	{
		i->update(dt);
		if (i->active && i->finished())
		{
			i->active = false;
			if (dynamic_cast<Missile*>(i))
				this->explode(i->getPos());
			else
				this->hp--;
		}
	}

	int enemiesAlive = 0;
	for (size_t i = 0; i < this->projectiles.size();)
	{
		if (!this->projectiles[i]->active)
		{
			delete this->projectiles[i];
			this->projectiles.erase(this->projectiles.begin() + i);
			continue;
		}
		if (dynamic_cast<Meteorite*>(this->projectiles[i]))
			enemiesAlive++;
		i++;
	}

	if (this->hp <= 0)
		this->phase = ENTER_NAME;
	else if (enemiesAlive == 0 && this->enemiesSpawned == this->maxEnemies)
		this->nextLevel();
}

void GameState::update(const float& dt)
{
	if (this->phase != PLAYING || this->paused)
		return;

	for (auto* i : this->towers)
		i->update(dt, this->mousePosView());

	for (auto& i : this->flashes)
		i.setScale(i.getScale() - sf::Vector2f(3.f * dt, 3.f * dt));
	while (!this->flashes.empty() && this->flashes.front().getScale().x <= 0.f)
		this->flashes.erase(this->flashes.begin());

	this->updateSpawning(dt);
	this->updateProjectiles(dt);
}

void GameState::renderGameOver()
{
	this->renderText("Game Over!", 460.f, 80.f, 70, sf::Color::Red);
	this->renderText("You got " + std::to_string(this->points) + " points", 460.f, 180.f, 32);

	if (this->phase == ENTER_NAME)
	{
		this->renderText("Type your name and press Enter:", 460.f, 300.f, 26);
		this->renderText(this->playerName + "_", 460.f, 345.f, 32, sf::Color::Yellow);
		return;
	}

	std::stringstream ss;
	ss << "Leaderboard\n";
	for (auto& i : this->leaderboard)
		ss << i << "\n";
	this->renderText(ss.str(), 460.f, 280.f, 30);
	this->renderText("[ESC] Back to menu", 460.f, 620.f, 22);
}

void GameState::render()
{
	if (this->phase != PLAYING)
	{
		this->renderGameOver();
		return;
	}

	sf::RectangleShape floor(sf::Vector2f(1280.f, 40.f));
	floor.setPosition(0.f, 680.f);
	floor.setFillColor(sf::Color(60, 55, 50));
	this->window->draw(floor);

	for (auto* i : this->towers)
		i->render(this->window);
	for (auto* i : this->projectiles)
		i->render(this->window);
	for (auto& i : this->flashes)
		this->window->draw(i);

	std::stringstream ss;
	ss << "Points: " << this->points << "\nHP: " << this->hp << " / 3\nLevel: " << this->level;
	this->renderText(ss.str(), 12.f, 8.f, 22);

	if (this->levelTextTimer > 0.f)
		this->renderText("LEVEL " + std::to_string(this->level) + " - GET READY", 370.f, 260.f, 56, sf::Color::Yellow);
	if (this->paused)
		this->renderText("PAUSED", 560.f, 360.f, 44);
}
