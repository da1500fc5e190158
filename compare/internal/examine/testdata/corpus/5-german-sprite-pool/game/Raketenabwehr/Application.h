#ifndef APPLICATION_H
#define APPLICATION_H

#include <deque>
#include <vector>
#include "BestList.h"
#include "Projectile.h"
#include "Tower.h"

class Application
{
public:
    Application();
    ~Application();
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;

    bool Init();
    void Run();

private:
    enum Phase { PHASE_MENU, PHASE_ANNOUNCE, PHASE_BATTLE, PHASE_END };
    struct Blast { sf::Vector2f pos; float age; };

    void OnKey(sf::Keyboard::Key key);
    void OnClick(sf::Vector2f pos);
    void StartGame();
    void StartLevel(int level);
    void Tick(sf::Time time);
    void Explode(sf::Vector2f pos);
    Projectile* Acquire(ProjectileKind kind);
    bool IsSkyClear() const;
    bool IsPlaying() const { return m_phase == PHASE_ANNOUNCE || m_phase == PHASE_BATTLE; }

    void RenderMenu();
    void RenderField();
    void RenderEnd();
    void Write(const sf::String& string, int x, int y, int size);

    sf::RenderWindow m_window;
    Resources m_res;
    sf::Sound m_launchSound, m_boomSound;
    Tower m_towers[3];
    std::vector<Projectile*> m_pool;
    std::deque<Blast> m_blasts;
    BestList m_best;

    Phase m_phase;
    int m_nLives, m_nPoints, m_nLevel, m_nWaiting;
    float m_fTimer;
};

#endif
