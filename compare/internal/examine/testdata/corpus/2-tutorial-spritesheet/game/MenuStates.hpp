#pragma once

#include <vector>
#include "Game.hpp"

namespace Engine
{
	class SplashState : public State
	{
	public:
		SplashState(GameDataRef data) : _data(data) { }
		void Init() { }
		void HandleInput(const sf::Event& event) { }
		void Update(float dt);
		void Draw();

	private:
		GameDataRef _data;
		float _shown = 0;
	};

	class MainMenuState : public State
	{
	public:
		MainMenuState(GameDataRef data) : _data(data) { }
		void Init();
		void HandleInput(const sf::Event& event);
		void Update(float dt) { }
		void Draw();

	private:
		GameDataRef _data;
		sf::Text _title, _playButton, _quitButton;
	};

	class GameOverState : public State
	{
	public:
		GameOverState(GameDataRef data, int score) : _data(data), _score(score) { }
		void Init();
		void HandleInput(const sf::Event& event);
		void Update(float dt) { }
		void Draw();

	private:
		void LoadScores();
		void BuildTable();
		void SaveScores();

		GameDataRef _data;
		int _score;
		std::vector<int> _highScores;
		std::vector<sf::Text> _labels;
		sf::Text _homeButton;
	};
}
