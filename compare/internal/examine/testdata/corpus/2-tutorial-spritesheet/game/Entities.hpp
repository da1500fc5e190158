#pragma once

#include <cmath>
#include "Game.hpp"

namespace Engine
{
	inline float Distance(sf::Vector2f a, sf::Vector2f b) { return std::hypot(a.x - b.x, a.y - b.y); }

	class Projectile
	{
	public:
		Projectile(sf::Sprite sprite, sf::Vector2f from, sf::Vector2f to) : _sprite(sprite), _target(to) { _sprite.setPosition(from); }
		virtual ~Projectile() { }
		virtual void Update(float dt) = 0;
		virtual bool IsHostile() const = 0;
		void Draw(sf::RenderWindow& window) { window.draw(_sprite); }
		sf::Vector2f GetPosition() const { return _sprite.getPosition(); }
		bool HasArrived() const { return GetPosition() == _target; }
		bool IsDead() const { return _dead; }
		void Kill() { _dead = true; }

	protected:
		void Advance(float pixels)
		{
			float left = Distance(GetPosition(), _target);
			if (left <= pixels)
				_sprite.setPosition(_target);
			else
				_sprite.move((_target - GetPosition()) * (pixels / left));
		}

		sf::Sprite _sprite;

	private:
		sf::Vector2f _target;
		bool _dead = false;
	};

	class Missile : public Projectile
	{
	public:
		Missile(GameDataRef data, sf::Vector2f from, sf::Vector2f to) : Projectile(data->assets.MakeSprite(eMissile), from, to)
		{
			_sprite.setRotation(std::atan2(to.y - from.y, to.x - from.x) * 180 / 3.1415f + 90);
		}
		void Update(float dt) override { Advance(MISSILE_SPEED * dt); }
		bool IsHostile() const override { return false; }
	};

	class Meteorite : public Projectile
	{
	public:
		Meteorite(GameDataRef data, sf::Vector2f from, sf::Vector2f to) : Projectile(data->assets.MakeSprite(eMeteorite), from, to) { }
		void Update(float dt) override
		{
			Advance(METEORITE_SPEED * dt);
			_sprite.rotate(120 * dt);
		}
		bool IsHostile() const override { return true; }
	};

	class Tower
	{
	public:
		Tower(GameDataRef data, float x) : _sprite(data->assets.MakeSprite(eTower, 2)) { _sprite.setPosition(x, GROUND_Y - 32); }
		sf::Vector2f GetPosition() const { return _sprite.getPosition(); }
		void Update(float dt) { _reload -= dt; }

		bool TryShoot()
		{
			if (_reload > 0)
				return false;
			_reload = TOWER_RELOAD_TIME;
			return true;
		}

		void Draw(sf::RenderWindow& window)
		{
			_sprite.setColor(_reload > 0 ? sf::Color(255, 110, 110) : sf::Color::White);
			window.draw(_sprite);
		}

	private:
		sf::Sprite _sprite;
		float _reload = 0;
	};
}
