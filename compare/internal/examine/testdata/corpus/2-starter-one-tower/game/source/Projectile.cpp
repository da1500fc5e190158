#include "../include/Projectile.hpp"
#include "../include/Scene.hpp"

Projectile::Projectile(sf::Vector2f start, sf::Vector2f goal, float speed)
    : start(start), goal(goal), speed(speed), shotDown(false)
{
    this->setPosition(start);
}

// Returns false when the goal is reached
bool Projectile::update(float seconds)
{
    this->move(normalize(this->goal - this->start) * this->speed * seconds);
    if (distanceBetween(this->start, this->getPosition()) >= distanceBetween(this->start, this->goal))
    {
        this->setPosition(this->goal);
        return false;
    }
    this->trail.setPoints(this->start, this->getPosition());
    return true;
}

void Projectile::draw(sf::RenderTarget& target, sf::RenderStates states) const
{
    target.draw(this->trail, states);
    states.transform *= this->getTransform();
    target.draw(this->head, states);
}

Missile::Missile(sf::Vector2f start, sf::Vector2f goal) : Projectile(start, goal, 450)
{
    this->head.setRadius(4);
    this->head.setOrigin(4, 4);
    this->head.setFillColor(sf::Color::Green);
    this->trail.setColor(sf::Color(0, 110, 0));
}

void Missile::arrive(Scene& scene)
{
    scene.explodeAt(this->getPosition());
}

Meteorite::Meteorite(sf::Vector2f start, sf::Vector2f goal) : Projectile(start, goal, 75)
{
    this->head.setRadius(11);
    this->head.setOrigin(11, 11);
    this->head.setFillColor(sf::Color::Red);
    this->trail.setColor(sf::Color(90, 30, 30));
}

void Meteorite::arrive(Scene& scene)
{
    scene.loseLife();
}
