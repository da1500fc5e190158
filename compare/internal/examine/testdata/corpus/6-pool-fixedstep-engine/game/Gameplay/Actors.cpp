#include "Actors.hpp"
#include "Session.hpp"

void Projectile::Launch(Vec2 from, Vec2 to, f32 speed)
{
	const f32 distance = Magnitude(to - from);
	mPos = from;
	mTarget = to;
	mDir = distance > 0.0f ? (to - from) / distance : Vec2();
	mSpeed = speed;
	mActive = true;
}

void Projectile::Step(Session& session)
{
	if (Magnitude(mTarget - mPos) > mSpeed * kStep)
	{
		mPos += mDir * mSpeed * kStep;
		return;
	}
	mPos = mTarget;
	mActive = false;
	OnReachedTarget(session);
}

void Projectile::RenderStreak(sf::RenderTarget& rt, f32 length, f32 radius, sf::Color colour) const
{
	const Vec2 side(-mDir.y * radius, mDir.x * radius);
	const sf::Vertex tail[] = {
		{ mPos + side, colour }, { mPos - side, colour }, { mPos - mDir * length, sf::Color::Transparent } };
	rt.draw(tail, 3, sf::Triangles);

	sf::CircleShape head(radius);
	head.setOrigin(radius, radius);
	head.setPosition(mPos);
	head.setFillColor(colour);
	rt.draw(head);
}

void Missile::OnReachedTarget(Session& session)
{
	session.Blast(mPos);
}

void Missile::Render(sf::RenderTarget& rt) const
{
	RenderStreak(rt, 34.0f, 3.5f, sf::Color(210, 245, 255));
}

void Meteorite::OnReachedTarget(Session& session)
{
	if (!mDealtDamage)
	{
		mDealtDamage = true;
		session.Damage();
	}
}

void Meteorite::Render(sf::RenderTarget& rt) const
{
	RenderStreak(rt, 70.0f, 12.0f, sf::Color(255, 125, 40));
}

void Tower::Render(sf::RenderTarget& rt) const
{
	sf::CircleShape dome(32.0f);
	dome.setOrigin(32.0f, 32.0f);
	dome.setPosition(mPos);
	dome.setFillColor(IsLoaded() ? sf::Color(70, 200, 170) : sf::Color(45, 85, 85));
	rt.draw(dome);
}
