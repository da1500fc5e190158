#pragma once
#include <SFML/Graphics.hpp>
#include <chrono>
#include <cmath>
#include <cstdint>

using f32 = float;
using i32 = std::int32_t;
using u32 = std::uint32_t;
using Vec2 = sf::Vector2f;

constexpr f32 kStep = 1.0f / 60.0f;
constexpr f32 kWidth = 1024.0f;
constexpr f32 kHeight = 768.0f;
constexpr f32 kGround = 716.0f;

inline f32 Magnitude(Vec2 v) { return std::sqrt(v.x * v.x + v.y * v.y); }

// xorshift32, faster than rand()
class Rng
{
public:
	Rng() : mState(static_cast<u32>(std::chrono::system_clock::now().time_since_epoch().count()) | 1u) {}

	f32 Range(f32 lo, f32 hi)
	{
		mState ^= mState << 13;
		mState ^= mState >> 17;
		mState ^= mState << 5;
		return lo + (hi - lo) * (mState % 10000u) / 10000.0f;
	}

private:
	u32 mState;
};

// Filled by the event loop, consumed by the fixed step
struct InputState
{
	bool fire = false;
	Vec2 aim;
};
