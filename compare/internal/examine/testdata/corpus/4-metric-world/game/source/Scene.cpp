#include "../include/Scene.hpp"
#include <algorithm>
#include <chrono>
#include <string>

Scene::Scene(const sf::Font& font)
    : _font(font), _banner(font, "", 56),
      _engine(static_cast<unsigned>(std::chrono::system_clock::now().time_since_epoch().count()))
{
    for (float x : { -55.0f, 0.0f, 55.0f })
        _towers.emplace_back(x);

    _banner.setPosition({ 360.0f, 260.0f });
    BeginRound();
}

void Scene::BeginRound()
{
    _roundNumber++;
    _notYetReleased = 5 * _roundNumber;
    _pause = 2.0f;
    _untilRelease = 0.0f;
    _banner.setString("Round " + std::to_string(_roundNumber));
}

void Scene::FireAt(sf::Vector2f destination)
{
    if (_lives == 0)
        return;

    auto nearest = std::min_element(_towers.begin(), _towers.end(), [&](const Tower& a, const Tower& b)
        {
            return (a.getPosition() - destination).lengthSquared() < (b.getPosition() - destination).lengthSquared();
        });

    if (nearest->TryFire())
        _projectiles.push_back(std::make_shared<Missile>(*this, nearest->getPosition(), destination));
}

void Scene::Detonate(sf::Vector2f centre)
{
    _waves.emplace_back(centre);
    for (const auto& projectile : _projectiles)
    {
        if (projectile && projectile->ReceiveShock(centre))
        {
            _airborne--;
            break;
        }
    }
}

void Scene::GroundImpact()
{
    _airborne--;
    _lives = std::max(_lives - 1, 0);
}

void Scene::Step()
{
    if (_lives == 0)
        return;

    if (_pause > 0.0f)
    {
        _pause -= Units::DeltaT;
    }
    else if (_notYetReleased > 0 && (_untilRelease -= Units::DeltaT) <= 0.0f)
    {
        std::uniform_real_distribution<float> x(-Units::HalfWidth + 5.0f, Units::HalfWidth - 5.0f);
        std::exponential_distribution<float> gap(1.0f);
        const float startX = x(_engine);
        const float impactX = x(_engine);
        _projectiles.push_back(std::make_shared<Meteorite>(*this, startX, impactX, 10.0f + _roundNumber));
        _untilRelease = 0.3f + std::min(gap(_engine), 2.5f);
        _notYetReleased--;
        _airborne++;
    }

    for (Tower& tower : _towers)
        tower.Step();

    for (auto wave = _waves.begin(); wave != _waves.end();)
        wave = wave->Step() ? wave + 1 : _waves.erase(wave);

    for (auto& projectile : _projectiles)
    {
        if (!projectile->Step())
            projectile = nullptr;
    }
    _projectiles.erase(std::remove(_projectiles.begin(), _projectiles.end(), nullptr), _projectiles.end());

    if (_lives > 0 && _notYetReleased == 0 && _airborne == 0)
        BeginRound();
}

void Scene::Render(sf::RenderWindow& window) const
{
    window.setView(Units::MakeCamera());

    sf::RectangleShape soil({ 2.0f * Units::HalfWidth, Units::SoilDepth });
    soil.setPosition({ -Units::HalfWidth, -Units::SoilDepth });
    soil.setFillColor(sf::Color(80, 58, 48));
    window.draw(soil);

    for (const Tower& tower : _towers)
        window.draw(tower);
    for (const auto& projectile : _projectiles)
        window.draw(*projectile);
    for (const ShockWave& wave : _waves)
        window.draw(wave);
    if (_pause > 0.0f)
        window.draw(_banner);

    RenderOverlay(window);
}

void Scene::RenderOverlay(sf::RenderWindow& window) const
{
    window.setView(window.getDefaultView());

    std::string gauge = "Integrity  [";
    for (int i = 0; i < 3; i++)
        gauge += i < _lives ? " #" : " -";

    sf::Text status(_font, gauge + " ]", 24);
    status.setPosition({ 16.0f, 676.0f });
    window.draw(status);

    if (_lives == 0)
    {
        sf::Text ending(_font, "Game Over", 80);
        ending.setOrigin(ending.getLocalBounds().getCenter());
        ending.setPosition({ 480.0f, 320.0f });
        window.draw(ending);
    }
}
