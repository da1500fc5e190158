#include <algorithm>
#include "GameState.hpp"
#include "MenuStates.hpp"

namespace Engine
{
	void GameState::Init()
	{
		for (int i = 0; i < 3; i++)
			_towers.push_back(Tower(_data, 162.0f + i * 350));
		StartWave();
	}

	void GameState::StartWave()
	{
		_wave++;
		_waveSize += 5;
		_spawned = 0;
		_waveTime = -2.5f; // negative while the wave text is up
	}

	void GameState::HandleInput(const sf::Event& event)
	{
		if (sf::Event::MouseButtonPressed != event.type || sf::Mouse::Left != event.mouseButton.button)
			return;

		sf::Vector2f aim((float)event.mouseButton.x, (float)event.mouseButton.y);
		auto tower = std::min_element(_towers.begin(), _towers.end(), [&](const Tower& a, const Tower& b) {
			return Distance(a.GetPosition(), aim) < Distance(b.GetPosition(), aim);
		});
		if (tower->TryShoot())
			_projectiles.push_back(std::make_unique<Missile>(_data, tower->GetPosition(), aim));
	}

	void GameState::Explode(sf::Vector2f position)
	{
		_blasts.push_back({ position, 0 });
		for (auto& other : _projectiles)
		{
			if (other->IsHostile() && !other->IsDead() && Distance(other->GetPosition(), position) < BLAST_SIZE)
			{
				other->Kill();
				_score += 25 * _wave;
			}
		}
	}

	void GameState::Update(float dt)
	{
		_waveTime += dt;
		if (_spawned < _waveSize && _waveTime >= _spawned * SPAWN_FREQUENCY)
		{
			sf::Vector2f from((float)(rand() % SCREEN_WIDTH), -16);
			sf::Vector2f to((float)(40 + rand() % (SCREEN_WIDTH - 80)), GROUND_Y);
			_projectiles.push_back(std::make_unique<Meteorite>(_data, from, to));
			_spawned++;
		}

		for (auto& tower : _towers)
			tower.Update(dt);
		for (auto& blast : _blasts)
			blast.time += dt;
		while (!_blasts.empty() && _blasts.front().time >= 0.29f)
			_blasts.erase(_blasts.begin());

		for (auto& projectile : _projectiles)
		{
			if (projectile->IsDead())
				continue;
			projectile->Update(dt);
			if (projectile->HasArrived())
			{
				projectile->Kill();
				if (projectile->IsHostile())
					_lives--;
				else
					Explode(projectile->GetPosition());
			}
		}
		_projectiles.erase(std::remove_if(_projectiles.begin(), _projectiles.end(), [](auto& p) { return p->IsDead(); }), _projectiles.end());

		if (_lives <= 0)
			_data->machine.AddState(StateRef(new GameOverState(_data, _score)));
		else if (_spawned == _waveSize && std::none_of(_projectiles.begin(), _projectiles.end(), [](auto& p) { return p->IsHostile(); }))
			StartWave();
	}

	void GameState::Draw()
	{
		sf::RectangleShape land(sf::Vector2f(SCREEN_WIDTH, SCREEN_HEIGHT - GROUND_Y));
		land.setPosition(0, GROUND_Y);
		land.setFillColor(sf::Color(110, 80, 50));
		_data->window.draw(land);

		for (auto& tower : _towers)
			tower.Draw(_data->window);
		for (auto& projectile : _projectiles)
			projectile->Draw(_data->window);
		for (auto& blast : _blasts)
		{
			sf::Sprite frame = _data->assets.MakeSprite(eBlast0 + (int)(blast.time * 10), BLAST_SIZE / 16);
			frame.setPosition(blast.position);
			_data->window.draw(frame);
		}

		sf::Sprite heart = _data->assets.MakeSprite(eHeart);
		for (int i = 0; i < _lives; i++)
		{
			heart.setPosition(30.0f + i * 38, 30);
			_data->window.draw(heart);
		}
		_data->window.draw(_data->assets.MakeText("SCORE " + std::to_string(_score), 28, SCREEN_WIDTH / 2, 24));
		if (_waveTime < 0)
			_data->window.draw(_data->assets.MakeText("WAVE " + std::to_string(_wave), 80, SCREEN_WIDTH / 2, 300));
	}
}
