#include "Game.h"
#include "Projectile.h"
#include "Tower.h"

namespace
{
	const float BLAST_RADIUS = 50.f;
}

Game::Game() : m_window(sf::VideoMode(800, 600), "Missile Command"), m_highScores("highscores.txt")
{
	m_window.setVerticalSyncEnabled(true);
	m_window.setKeyRepeatEnabled(false);
}

int Game::run()
{
	if (!m_font.loadFromFile("assets/font.ttf"))
		return EXIT_FAILURE;

	sf::Clock clock;
	while (m_window.isOpen())
	{
		sf::Event event;
		while (m_window.pollEvent(event))
		{
			if (event.type == sf::Event::Closed)
				m_window.close();
			else if (event.type == sf::Event::KeyPressed)
				handleKey(event.key.code);
			else if (event.type == sf::Event::MouseButtonPressed && event.mouseButton.button == sf::Mouse::Left && m_mode == Mode::Playing)
				fireAt(m_window.mapPixelToCoords({ event.mouseButton.x, event.mouseButton.y }));
		}
		update(clock.restart());
		render();
	}
	return EXIT_SUCCESS;
}

void Game::handleKey(sf::Keyboard::Key key)
{
	switch (m_mode)
	{
	case Mode::Menu:
		if (key == sf::Keyboard::Enter) startGame();
		else if (key == sf::Keyboard::Escape) m_window.close();
		break;
	case Mode::Playing:
		if (key == sf::Keyboard::P) m_mode = Mode::Paused;
		break;
	case Mode::Paused:
		if (key == sf::Keyboard::P) m_mode = Mode::Playing;
		break;
	case Mode::GameOver:
		if (key == sf::Keyboard::Enter) m_mode = Mode::Menu;
		break;
	}
}

void Game::startGame()
{
	m_scene.clear();
	for (float x : { 120.f, 400.f, 680.f })
		m_scene.add(std::make_unique<Tower>(x));
	m_lives = 3;
	m_score = 0;
	m_round = 0;
	nextRound();
	m_mode = Mode::Playing;
}

void Game::nextRound()
{
	m_round++;
	m_leftToSpawn = m_leftInRound = 5 * m_round;
	m_bannerTime = sf::seconds(2.f);
	m_spawnTime = sf::Time::Zero;
}

void Game::fireAt(sf::Vector2f destination)
{
	Tower* closest = nullptr;
	for (Tower* tower : m_scene.findAll<Tower>())
	{
		if (!tower->isReady())
			continue;
		if (!closest || distanceBetween(tower->getPosition(), destination) < distanceBetween(closest->getPosition(), destination))
			closest = tower;
	}
	if (closest)
	{
		closest->startCooldown();
		m_scene.add(std::make_unique<Missile>(*this, closest->getPosition(), destination));
	}
}

void Game::detonate(sf::Vector2f position)
{
	m_scene.add(std::make_unique<Explosion>(position, BLAST_RADIUS, sf::Color::Yellow));
	for (Meteorite* meteorite : m_scene.findAll<Meteorite>())
	{
		if (meteorite->isAlive() && distanceBetween(meteorite->getPosition(), position) <= BLAST_RADIUS)
		{
			meteorite->destroy();
			m_score += 100;
			m_leftInRound--;
		}
	}
}

void Game::groundHit(sf::Vector2f position)
{
	m_scene.add(std::make_unique<Explosion>(position, 28.f, sf::Color::Red));
	m_lives--;
	m_leftInRound--;
}

void Game::update(sf::Time elapsed)
{
	m_stars.update(elapsed);
	if (m_mode != Mode::Playing)
		return;

	if (m_bannerTime > sf::Time::Zero)
		m_bannerTime -= elapsed;
	else if (m_leftToSpawn > 0 && (m_spawnTime -= elapsed) <= sf::Time::Zero)
	{
		m_scene.add(std::make_unique<Meteorite>(*this, 58.f + 7.f * m_round));
		m_leftToSpawn--;
		m_spawnTime = sf::seconds(randomBetween(1.2f, 2.2f));
	}

	m_scene.update(elapsed);

	if (m_lives <= 0)
	{
		m_highScores.submit(m_score);
		m_mode = Mode::GameOver;
	}
	else if (m_leftInRound == 0)
		nextRound();
}

void Game::print(const std::string& message, float x, float y, unsigned size, bool centered)
{
	sf::Text text(message, m_font, size);
	text.setPosition(centered ? std::floor(x - text.getLocalBounds().width / 2.f) : x, y);
	m_window.draw(text);
}

void Game::render()
{
	m_window.clear(sf::Color(6, 6, 24));
	m_window.draw(m_stars);

	if (m_mode == Mode::Menu)
	{
		print("MISSILE COMMAND", 400.f, 140.f, 54);
		print("Enter - Start game", 400.f, 300.f, 28);
		print("Esc - Exit", 400.f, 345.f, 28);
		print("Aim and shoot with the mouse, P pauses", 400.f, 530.f, 16);
	}
	else if (m_mode == Mode::GameOver)
	{
		print("Game Over", 400.f, 70.f, 54);
		print("Your score: " + std::to_string(m_score), 400.f, 155.f, 28);
		print("High scores", 400.f, 230.f, 26);
		int place = 0;
		for (int score : m_highScores.getScores())
		{
			place++;
			print(std::to_string(place) + ". " + std::to_string(score), 350.f, 240.f + 34.f * place, 24, false);
		}
		print("Press Enter to return to the menu", 400.f, 520.f, 18);
	}
	else
	{
		sf::RectangleShape ground({ WORLD_WIDTH, WORLD_HEIGHT - GROUND_LEVEL });
		ground.setPosition(0.f, GROUND_LEVEL);
		ground.setFillColor(sf::Color(35, 80, 40));
		m_window.draw(ground);
		m_window.draw(m_scene);
		print("Lives: " + std::to_string(m_lives), 10.f, 8.f, 20, false);
		print("Score: " + std::to_string(m_score), 650.f, 8.f, 20, false);
		if (m_bannerTime > sf::Time::Zero)
			print("Round " + std::to_string(m_round), 400.f, 220.f, 48);
		if (m_mode == Mode::Paused)
			print("PAUSED", 400.f, 300.f, 36);
	}
	m_window.display();
}
