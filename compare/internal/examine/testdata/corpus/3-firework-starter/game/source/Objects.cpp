#include "Objects.h"
#include "VectorMath.h"

// ---------- Projectile ----------

Projectile::Projectile(sf::Vector2f start, sf::Vector2f target, float speed, sf::Color trailColor)
    : mStart(start), mTarget(target), mDirection(normalize(target - start)), mSpeed(speed), mTrailColor(trailColor)
{
    setPosition(start);
    setRotation(angleBetween({ 0.0f, -1.0f }, mDirection));
}

bool Projectile::update(float elapsedTime)
{
    float step = mSpeed * elapsedTime;
    if (distanceBetween(getPosition(), mTarget) <= step)
    {
        setPosition(mTarget);
        arrive();
        return false;
    }
    move(mDirection * step);
    return true;
}

void Projectile::drawTrail(sf::RenderTarget& target) const
{
    sf::Vertex line[] = { sf::Vertex(mStart, sf::Color::Transparent), sf::Vertex(getPosition(), mTrailColor) };
    target.draw(line, 2, sf::Lines);
}

// ---------- Meteorite ----------

Meteorite::Meteorite(sf::Vector2f start, sf::Vector2f target, float speed, Stats& stats)
    : Projectile(start, target, speed, sf::Color(255, 120, 0)), mStats(stats)
{
}

bool Meteorite::update(float elapsedTime)
{
    return !mShotDown && Projectile::update(elapsedTime);
}

void Meteorite::shootDown()
{
    mShotDown = true;
    mStats.score += 100;
    mStats.meteoritesLeft--;
}

void Meteorite::arrive()
{
    mStats.lives--;
    mStats.meteoritesLeft--;
}

void Meteorite::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
    drawTrail(target);
    sf::CircleShape rock(11.0f, 7);
    rock.setOrigin(11.0f, 11.0f);
    rock.setFillColor(sf::Color(190, 100, 40));
    states.transform *= getTransform();
    target.draw(rock, states);
}

// ---------- Missile ----------

Missile::Missile(sf::Vector2f start, sf::Vector2f target, Scene& scene)
    : Projectile(start, target, 520.0f, sf::Color::Cyan), mScene(scene)
{
}

void Missile::arrive()
{
    for (SceneObject* object : mScene.getObjects())
    {
        Meteorite* meteorite = dynamic_cast<Meteorite*>(object);
        if (meteorite == nullptr || meteorite->isShotDown())
            continue;

        if (distanceBetween(getPosition(), meteorite->getPosition()) <= BLAST_RADIUS)
        {
            meteorite->shootDown();
            break;
        }
    }
    mScene.add(new Explosion(getPosition()));
}

void Missile::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
    drawTrail(target);
    sf::ConvexShape body(3);
    body.setPoint(0, { 0.0f, -9.0f });
    body.setPoint(1, { 4.0f, 7.0f });
    body.setPoint(2, { -4.0f, 7.0f });
    body.setFillColor(sf::Color::Cyan);
    states.transform *= getTransform();
    target.draw(body, states);
}

// ---------- Explosion ----------

Explosion::Explosion(sf::Vector2f position)
{
    setPosition(position);
}

bool Explosion::update(float elapsedTime)
{
    mRadius += 220.0f * elapsedTime;
    return mRadius < BLAST_RADIUS;
}

void Explosion::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
    sf::CircleShape ring(mRadius);
    ring.setOrigin(mRadius, mRadius);
    ring.setFillColor(sf::Color::Transparent);
    ring.setOutlineThickness(3.0f);
    ring.setOutlineColor(sf::Color::Yellow);
    states.transform *= getTransform();
    target.draw(ring, states);
}

// ---------- Tower ----------

Tower::Tower(sf::Vector2f position)
{
    setPosition(position);
}

bool Tower::update(float elapsedTime)
{
    if (mCooldown > 0.0f)
        mCooldown -= elapsedTime;
    return true;
}

void Tower::fire(sf::Vector2f target, Scene& scene)
{
    scene.add(new Missile(getPosition(), target, scene));
    mCooldown = 1.0f;
}

void Tower::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
    sf::RectangleShape body({ 36.0f, 40.0f });
    body.setOrigin(18.0f, 0.0f);
    body.setFillColor(isReady() ? sf::Color(200, 200, 220) : sf::Color(90, 90, 100));
    states.transform *= getTransform();
    target.draw(body, states);
}
