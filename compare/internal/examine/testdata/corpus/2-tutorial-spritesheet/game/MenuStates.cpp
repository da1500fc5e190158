#include <algorithm>
#include <fstream>
#include "MenuStates.hpp"
#include "GameState.hpp"

namespace Engine
{
	static bool IsClicked(const sf::Text& button, const sf::Event& event)
	{
		return sf::Event::MouseButtonPressed == event.type && sf::Mouse::Left == event.mouseButton.button
			&& button.getGlobalBounds().contains((float)event.mouseButton.x, (float)event.mouseButton.y);
	}

	void SplashState::Update(float dt)
	{
		_shown += dt;
		if (_shown > SPLASH_STATE_SHOW_TIME)
			_data->machine.AddState(StateRef(new MainMenuState(_data)));
	}

	void SplashState::Draw()
	{
		sf::Sprite logo = _data->assets.MakeSprite(eMeteorite, 6);
		logo.setPosition(SCREEN_WIDTH / 2, SCREEN_HEIGHT / 2);
		_data->window.draw(logo);
	}

	void MainMenuState::Init()
	{
		_title = _data->assets.MakeText("METEOR DEFENSE", 72, SCREEN_WIDTH / 2, 170);
		_title.setFillColor(sf::Color(255, 190, 60));
		_playButton = _data->assets.MakeText("PLAY", 48, SCREEN_WIDTH / 2, 390);
		_quitButton = _data->assets.MakeText("QUIT", 48, SCREEN_WIDTH / 2, 490);
	}

	void MainMenuState::HandleInput(const sf::Event& event)
	{
		if (IsClicked(_playButton, event))
			_data->machine.AddState(StateRef(new GameState(_data)));
		else if (IsClicked(_quitButton, event))
			_data->window.close();
	}

	void MainMenuState::Draw()
	{
		_data->window.draw(_title);
		_data->window.draw(_playButton);
		_data->window.draw(_quitButton);
	}

	void GameOverState::Init()
	{
		_labels.push_back(_data->assets.MakeText("GAME OVER", 72, SCREEN_WIDTH / 2, 100));
		_labels.push_back(_data->assets.MakeText("FINAL SCORE " + std::to_string(_score), 36, SCREEN_WIDTH / 2, 200));
		_homeButton = _data->assets.MakeText("MAIN MENU", 40, SCREEN_WIDTH / 2, 660);

		LoadScores();
		BuildTable();
		SaveScores();
	}

	void GameOverState::LoadScores()
	{
		std::ifstream readFile(HIGHSCORE_FILEPATH);
		int value;
		while (readFile >> value)
			_highScores.push_back(value);
	}

	void GameOverState::BuildTable()
	{
		_labels.push_back(_data->assets.MakeText("TOP 5", 32, SCREEN_WIDTH / 2, 300));
		for (unsigned int i = 0; i < 5; i++)
		{
			std::string value = i < _highScores.size() ? std::to_string(_highScores[i]) : "---";
			_labels.push_back(_data->assets.MakeText("#" + std::to_string(i + 1) + "   " + value, 28, SCREEN_WIDTH / 2, 360.0f + i * 45));
		}
	}

	void GameOverState::SaveScores()
	{
		_highScores.push_back(_score);
		std::sort(_highScores.rbegin(), _highScores.rend());

		std::ofstream writeFile(HIGHSCORE_FILEPATH);
		for (unsigned int i = 0; i < _highScores.size() && i < 5; i++)
			writeFile << _highScores[i] << std::endl;
	}

	void GameOverState::HandleInput(const sf::Event& event)
	{
		if (IsClicked(_homeButton, event))
			_data->machine.AddState(StateRef(new MainMenuState(_data)));
	}

	void GameOverState::Draw()
	{
		for (auto& label : _labels)
			_data->window.draw(label);
		_data->window.draw(_homeButton);
	}
}
