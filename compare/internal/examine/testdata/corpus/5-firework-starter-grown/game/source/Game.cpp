#include "Game.h"
#include "MathUtils.h"
#include "Objects.h"
#include <cctype>
#include <stdexcept>

static const float GROUND_Y = 570.0f;

Game::Game() : mWindow(sf::VideoMode(800, 600), "Missile Command")
{
	mWindow.setVerticalSyncEnabled(true);
	if (!mFont.loadFromFile("assets/fonts/Roboto-Regular.ttf"))
		throw std::runtime_error("The font is missing");
}

void Game::run()
{
	sf::Clock clock;
	while (mWindow.isOpen())
	{
		sf::Event event;
		while (mWindow.pollEvent(event))
			handleEvent(event);

		const float elapsed = std::min(clock.restart().asSeconds(), 0.1f);
		if (mMode == Mode::Playing)
			updatePlaying(elapsed);
		render();
	}
}

void Game::handleEvent(const sf::Event& event)
{
	const bool keyDown = event.type == sf::Event::KeyPressed;
	const bool enter = keyDown && event.key.code == sf::Keyboard::Enter;

	if (event.type == sf::Event::Closed)
		mWindow.close();

	switch (mMode)
	{
	case Mode::Menu:
		if (keyDown && (event.key.code == sf::Keyboard::Up || event.key.code == sf::Keyboard::Down))
			mExitSelected = !mExitSelected;
		else if (enter && mExitSelected)
			mWindow.close();
		else if (enter)
			newGame();
		break;
	case Mode::Playing:
		if (event.type == sf::Event::MouseButtonPressed && event.mouseButton.button == sf::Mouse::Left)
			shootAt(mWindow.mapPixelToCoords({ event.mouseButton.x, event.mouseButton.y }));
		break;
	case Mode::GameOver:
		if (event.type == sf::Event::TextEntered && mPlace >= 0)
			typeInitial(event.text.unicode);
		else if (enter)
			mMode = Mode::Menu;
		break;
	}
}

void Game::typeInitial(sf::Uint32 character)
{
	if (character == '\b' && !mInitials.empty())
		mInitials.pop_back();
	else if (character < 128 && std::isalpha(character) && mInitials.size() < 3)
		mInitials += (char)std::toupper(character);
	else
		return;
	mHighScores.rename(mPlace, mInitials.empty() ? "---" : mInitials);
	mHighScores.save();
}

void Game::newGame()
{
	mScene.clear();
	for (float x : { 110.0f, 400.0f, 690.0f })
		mScene.add(std::make_unique<Tower>(sf::Vector2f(x, GROUND_Y - 39.0f)));
	mLives = 3;
	mScore = 0;
	mRound = 0;
	nextRound();
	mMode = Mode::Playing;
}

void Game::nextRound()
{
	++mRound;
	mToSpawn = mRemaining = 5 * mRound;
	mBannerTime = 2.0f;
	mSpawnTime = 0.0f;
}

void Game::shootAt(sf::Vector2f target)
{
	Tower* best = nullptr;
	for (Tower* tower : mScene.findAll<Tower>())
	{
		if (!tower->isReady())
			continue;
		if (!best || distanceBetween(tower->getPosition(), target) < distanceBetween(best->getPosition(), target))
			best = tower;
	}
	if (best)
		best->fire(*this, target);
}

void Game::meteoriteShot()
{
	mScore += 50 * mRound;
	--mRemaining;
}

void Game::meteoriteLanded()
{
	--mLives;
	--mRemaining;
}

void Game::updatePlaying(float elapsed)
{
	if (mBannerTime > 0.0f)
		mBannerTime -= elapsed;
	else if (mToSpawn > 0 && (mSpawnTime -= elapsed) <= 0.0f)
	{
		const sf::Vector2f from(randomRange(20.0f, 780.0f), -10.0f);
		const sf::Vector2f to(randomRange(20.0f, 780.0f), GROUND_Y);
		mScene.add(std::make_unique<Meteorite>(*this, from, to, 60.0f + 8.0f * mRound));
		mSpawnTime = randomRange(1.0f, 2.2f);
		--mToSpawn;
	}

	mScene.update(elapsed);

	if (mLives <= 0)
	{
		mInitials.clear();
		mPlace = mHighScores.insert({ "---", mScore });
		mHighScores.save();
		mMode = Mode::GameOver;
	}
	else if (mRemaining == 0)
		nextRound();
}

void Game::render()
{
	mWindow.clear(sf::Color(8, 8, 28));
	if (mMode == Mode::Menu)
	{
		print("MISSILE COMMAND", 400, 120, 54);
		print("New Game", 400, 290, 32, mExitSelected ? sf::Color::White : sf::Color::Yellow);
		print("Exit", 400, 345, 32, mExitSelected ? sf::Color::Yellow : sf::Color::White);
		print("Arrow keys + Enter", 400, 540, 16);
	}
	else if (mMode == Mode::Playing)
	{
		sf::RectangleShape ground({ 800.0f, 600.0f - GROUND_Y });
		ground.setPosition(0.0f, GROUND_Y);
		ground.setFillColor(sf::Color(30, 90, 40));
		mWindow.draw(ground);
		mWindow.draw(mScene);
		print("Lives: " + std::to_string(mLives), 60, 8, 22);
		print("Score: " + std::to_string(mScore), 700, 8, 22);
		if (mBannerTime > 0.0f)
			print("Round " + std::to_string(mRound), 400, 230, 60, sf::Color::Yellow);
	}
	else
	{
		print("Game Over", 400, 60, 60, sf::Color::Red);
		print("Final score: " + std::to_string(mScore), 400, 150, 28);
		for (int i = 0; i < (int)mHighScores.entries().size(); ++i)
		{
			const auto& entry = mHighScores.entries()[i];
			print(std::to_string(i + 1) + ".  " + entry.initials + "  " + std::to_string(entry.score),
				400, 230.0f + 40.0f * i, 26, i == mPlace ? sf::Color::Yellow : sf::Color::White);
		}
		print(mPlace >= 0 ? "Type your initials, then press Enter" : "Press Enter", 400, 500, 20);
	}
	mWindow.display();
}

void Game::print(const std::string& text, float x, float y, unsigned size, sf::Color color)
{
	sf::Text label(text, mFont, size);
	label.setFillColor(color);
	label.setPosition(std::round(x - label.getLocalBounds().width / 2.0f), y);
	mWindow.draw(label);
}
