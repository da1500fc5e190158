#pragma once
#include "Scene.h"

const float BLAST_RADIUS = 65.0f;

struct Stats
{
    int lives = 3;
    int score = 0;
    int meteoritesLeft = 0;
};

class Projectile : public SceneObject
{
public:
    Projectile(sf::Vector2f start, sf::Vector2f target, float speed, sf::Color trailColor);
    bool update(float elapsedTime) override;

protected:
    virtual void arrive() = 0;
    void drawTrail(sf::RenderTarget& target) const;

private:
    sf::Vector2f mStart;
    sf::Vector2f mTarget;
    sf::Vector2f mDirection;
    float mSpeed;
    sf::Color mTrailColor;
};

class Meteorite : public Projectile
{
public:
    Meteorite(sf::Vector2f start, sf::Vector2f target, float speed, Stats& stats);
    bool update(float elapsedTime) override;
    void shootDown();
    bool isShotDown() const { return mShotDown; }

private:
    void arrive() override;
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    Stats& mStats;
    bool mShotDown = false;
};

class Missile : public Projectile
{
public:
    Missile(sf::Vector2f start, sf::Vector2f target, Scene& scene);

private:
    void arrive() override;
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    Scene& mScene;
};

class Explosion : public SceneObject
{
public:
    explicit Explosion(sf::Vector2f position);
    bool update(float elapsedTime) override;

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    float mRadius = 5.0f;
};

class Tower : public SceneObject
{
public:
    explicit Tower(sf::Vector2f position);
    bool update(float elapsedTime) override;
    bool isReady() const { return mCooldown <= 0.0f; }
    void fire(sf::Vector2f target, Scene& scene);

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    float mCooldown = 0.0f;
};
