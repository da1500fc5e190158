#include "Session.hpp"
#include <algorithm>
#include <cfloat>

constexpr f32 kBlastRadius = 58.0f;
constexpr i32 kFireballSteps = 16;

Session::Session()
{
	for (i32 i = 0; i < 120; ++i)
		mStars.emplace_back(mRng.Range(0.0f, kWidth), mRng.Range(0.0f, kGround));
	BeginLevel();
}

void Session::BeginLevel()
{
	++mLevel;
	mSpawned = 0;
	mSpawnDelay = 0;
	mIntro = 130;
}

bool Session::TryFire(Vec2 aim)
{
	Tower* pick = nullptr;
	f32 best = FLT_MAX;
	for (Tower& tower : mTowers)
	{
		const f32 distance = Magnitude(aim - tower.Position());
		if (tower.IsLoaded() && distance < best)
		{
			best = distance;
			pick = &tower;
		}
	}
	if (!pick)
		return false;

	pick->Discharge();
	mPool.Acquire<Missile>()->Launch(pick->Position(), aim, 700.0f);
	return true;
}

void Session::SpawnMeteorite()
{
	const Vec2 from(mRng.Range(40.0f, kWidth - 40.0f), -12.0f);
	const Vec2 to(mRng.Range(40.0f, kWidth - 40.0f), kGround);

	Meteorite* meteorite = mPool.Acquire<Meteorite>();
	meteorite->Launch(from, to, 84.0f + 5.0f * mLevel);
	mNewest = meteorite;
	++mSpawned;
	mSpawnDelay = std::max(40, 105 - 8 * mLevel);
}

bool Session::LevelCleared() const
{
	return mSpawned == LevelSize() && !mNewest->IsActive();
}

void Session::Blast(Vec2 centre)
{
	mFireballs.push_back({ centre, 0 });
	for (Projectile* p : mPool)
		if (p->IsActive() && Magnitude(p->Position() - centre) <= kBlastRadius)
			p->OnBlast();
}

void Session::Damage()
{
	mLives = std::max(0, mLives - 1);
	mHurt = 20;
}

void Session::Step(InputState& input)
{
	for (Tower& tower : mTowers)
		tower.Step();

	if (input.fire && TryFire(input.aim))
		input.fire = false;

	if (mIntro > 0)
		--mIntro;
	else if (mSpawned < LevelSize() && --mSpawnDelay <= 0)
		SpawnMeteorite();

	for (Projectile* p : mPool)
		if (p->IsActive())
			p->Step(*this);

	for (Fireball& fireball : mFireballs)
		++fireball.age;
	while (!mFireballs.empty() && mFireballs.front().age >= kFireballSteps)
		mFireballs.pop_front();
	if (mHurt > 0)
		--mHurt;

	if (mLives > 0 && LevelCleared())
		BeginLevel();
}

void Session::Render(sf::RenderTarget& rt) const
{
	rt.clear(sf::Color(static_cast<sf::Uint8>(8 + mHurt * 5), 10, 24));

	sf::VertexArray sky(sf::Points);
	for (Vec2 star : mStars)
		sky.append(sf::Vertex(star, sf::Color(170, 170, 200)));
	rt.draw(sky);

	for (const Tower& tower : mTowers)
		tower.Render(rt);

	sf::RectangleShape ground({ kWidth, kHeight - kGround });
	ground.setPosition(0.0f, kGround);
	ground.setFillColor(sf::Color(52, 48, 60));
	rt.draw(ground);

	for (const Projectile* p : mPool)
		if (p->IsActive())
			p->Render(rt);

	for (const Fireball& fireball : mFireballs)
	{
		sf::CircleShape glow(kBlastRadius);
		glow.setOrigin(kBlastRadius, kBlastRadius);
		glow.setPosition(fireball.centre);
		glow.setFillColor(sf::Color(255, 240, 200, static_cast<sf::Uint8>(200 - fireball.age * 12)));
		rt.draw(glow);
	}
}
