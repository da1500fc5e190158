#include "GameManager.hpp"
#include "Missile.hpp"

GameManager::GameManager()
    : _window(sf::VideoMode(kScreenWidth, kScreenHeight), "Meteor Storm", sf::Style::Titlebar | sf::Style::Close)
{
    _window.setVerticalSyncEnabled(true);
}

void GameManager::Loop()
{
    sf::Clock frameClock;
    while (_window.isOpen())
    {
        sf::Event event;
        while (_window.pollEvent(event))
        {
            HandleEvent(event);
        }
        Update(frameClock.restart());
        Draw();
    }
}

void GameManager::HandleEvent(const sf::Event& event)
{
    if (event.type == sf::Event::Closed)
    {
        _window.close();
    }
    else if (_state == GameState::MainMenu && event.type == sf::Event::KeyReleased)
    {
        if (event.key.code == sf::Keyboard::Space)
        {
            _projectiles.Clear();
            _rounds.Reset();
            _lives = 3;
            _state = GameState::Running;
        }
        else if (event.key.code == sf::Keyboard::Escape)
        {
            _window.close();
        }
    }
    else if (_state == GameState::Running && event.type == sf::Event::MouseButtonReleased)
    {
        if (event.mouseButton.button == sf::Mouse::Left && _tower.TryFire())
        {
            Vec2 target(static_cast<float>(event.mouseButton.x), static_cast<float>(event.mouseButton.y));
            _projectiles.Add(std::make_unique<Missile>(_tower.GetMuzzle(), target));
        }
    }
}

void GameManager::Update(const sf::Time& delta)
{
    if (_state == GameState::Running)
    {
        _lives -= _projectiles.Update(delta);
        if (_lives <= 0)
        {
            _state = GameState::GameOver;
            _gameOverTime = sf::seconds(3.0f);
            return;
        }
        _rounds.Update(delta, _projectiles);
    }
    else if (_state == GameState::GameOver)
    {
        _gameOverTime -= delta;
        if (_gameOverTime <= sf::Time::Zero)
        {
            _state = GameState::MainMenu;
        }
    }
}

void GameManager::Draw()
{
    _window.clear(sf::Color::Black);

    switch (_state)
    {
    case GameState::MainMenu:
        _ui.DrawMenu(_window);
        break;

    case GameState::Running:
    {
        sf::RectangleShape ground(Vec2(kScreenWidth, kScreenHeight - kGroundLine));
        ground.setPosition(0.0f, kGroundLine);
        ground.setFillColor(sf::Color(45, 45, 45));
        _window.draw(ground);
        _window.draw(*_tower.GetGraphic());
        _projectiles.Draw(_window);
        _ui.DrawLives(_window, _lives);
        if (_rounds.IsAnnouncing())
        {
            _ui.DrawRound(_window, _rounds.GetRound());
        }
        break;
    }

    case GameState::GameOver:
        _ui.DrawGameOver(_window);
        break;
    }

    _window.display();
}
