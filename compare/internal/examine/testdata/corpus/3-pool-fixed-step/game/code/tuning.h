#pragma once

// All speeds are in pixels per tick. The simulation always runs 50 ticks per second.
constexpr int   kTicksPerSecond = 50;
constexpr int   kWidth          = 640;
constexpr int   kHeight         = 480;
constexpr float kGround         = 448.f;

constexpr float kMissileSpeed   = 9.f;
constexpr float kMeteoriteSpeed = 1.f;
constexpr float kBlastRadius    = 40.f;
constexpr int   kBlastTicks     = 14;
constexpr int   kCooldownTicks  = 50;
constexpr int   kSpawnTicks     = 85;
constexpr int   kLives          = 3;
