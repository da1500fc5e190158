#pragma once

#include <vector>
#include "Entities.hpp"

namespace Engine
{
	class GameState : public State
	{
	public:
		GameState(GameDataRef data) : _data(data) { }
		void Init();
		void HandleInput(const sf::Event& event);
		void Update(float dt);
		void Draw();

	private:
		struct Blast { sf::Vector2f position; float time; };

		void StartWave();
		void Explode(sf::Vector2f position);

		GameDataRef _data;
		std::vector<Tower> _towers;
		std::vector<std::unique_ptr<Projectile>> _projectiles;
		std::vector<Blast> _blasts;
		int _lives = 3, _score = 0, _wave = 0, _spawned = 0, _waveSize = 0;
		float _waveTime = 0;
	};
}
