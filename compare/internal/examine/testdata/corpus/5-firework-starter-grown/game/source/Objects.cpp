#include "Objects.h"
#include "Game.h"
#include "MathUtils.h"

static const float BLAST_RADIUS = 48.0f;
static const float TOWER_COOLDOWN = 1.0f;

Projectile::Projectile(Game& game, sf::Vector2f from, sf::Vector2f to, float speed, sf::Color color)
	: mGame(game), mStart(from), mTarget(to), mDirection(normalize(to - from)), mSpeed(speed), mTrailColor(color)
{
	setPosition(from);
	setRotation(angleBetween({ 0.0f, -1.0f }, mDirection));
}

bool Projectile::update(float elapsed)
{
	if (!mAlive)
		return false;

	const float step = mSpeed * elapsed;
	if (step >= distanceBetween(getPosition(), mTarget))
	{
		setPosition(mTarget);
		mAlive = false;
		onArrival();
		return false;
	}
	move(mDirection * step);
	return true;
}

void Projectile::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
	if (!mAlive)
		return;
	const sf::Vertex trail[] = { sf::Vertex(mStart, sf::Color::Transparent), sf::Vertex(getPosition(), mTrailColor) };
	target.draw(trail, 2, sf::Lines, states);
	states.transform *= getTransform();
	drawHead(target, states);
}

Missile::Missile(Game& game, sf::Vector2f from, sf::Vector2f to)
	: Projectile(game, from, to, 520.0f, sf::Color::Cyan) {}

void Missile::onArrival()
{
	for (Meteorite* meteorite : mGame.scene().findAll<Meteorite>())
	{
		if (meteorite->isAlive() && distanceBetween(getPosition(), meteorite->getPosition()) <= BLAST_RADIUS)
		{
			meteorite->destroy();
			mGame.meteoriteShot();
		}
	}
	mGame.scene().add(std::make_unique<Explosion>(getPosition()));
}

void Missile::drawHead(sf::RenderTarget& target, sf::RenderStates states) const
{
	sf::RectangleShape body({ 4.0f, 14.0f });
	body.setOrigin(2.0f, 7.0f);
	body.setFillColor(sf::Color::Cyan);
	target.draw(body, states);
}

Meteorite::Meteorite(Game& game, sf::Vector2f from, sf::Vector2f to, float speed)
	: Projectile(game, from, to, speed, sf::Color::Red) {}

void Meteorite::onArrival()
{
	mGame.meteoriteLanded();
}

void Meteorite::drawHead(sf::RenderTarget& target, sf::RenderStates states) const
{
	sf::CircleShape rock(10.0f, 7);
	rock.setOrigin(10.0f, 10.0f);
	rock.setFillColor(sf::Color(230, 110, 40));
	target.draw(rock, states);
}

bool Explosion::update(float elapsed)
{
	mRadius += 190.0f * elapsed;
	return mRadius < BLAST_RADIUS;
}

void Explosion::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
	sf::CircleShape ring(mRadius);
	ring.setOrigin(mRadius, mRadius);
	ring.setFillColor(sf::Color::Transparent);
	ring.setOutlineColor(sf::Color::Yellow);
	ring.setOutlineThickness(2.0f);
	states.transform *= getTransform();
	target.draw(ring, states);
}

bool Tower::update(float elapsed)
{
	if (mCooldown > 0.0f)
		mCooldown -= elapsed;
	return true;
}

void Tower::fire(Game& game, sf::Vector2f target)
{
	game.scene().add(std::make_unique<Missile>(game, getPosition(), target));
	mCooldown = TOWER_COOLDOWN;
}

void Tower::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
	sf::CircleShape pyramid(26.0f, 3);
	pyramid.setOrigin(26.0f, 0.0f);
	pyramid.setFillColor(isReady() ? sf::Color::White : sf::Color(100, 100, 100));
	states.transform *= getTransform();
	target.draw(pyramid, states);
}
