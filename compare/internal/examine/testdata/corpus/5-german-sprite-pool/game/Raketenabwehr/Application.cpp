#include "Application.h"
#include <stdio.h>
#include <stdlib.h>

static const float BLAST_RANGE = 56.f;
static const float BLAST_TIME = 0.3f;

Application::Application()
    : m_phase(PHASE_MENU), m_nLives(0), m_nPoints(0), m_nLevel(0), m_nWaiting(0), m_fTimer(0.f)
{
}

Application::~Application()
{
    for (size_t i = 0; i < m_pool.size(); i++)
        delete m_pool[i];
}

bool Application::Init()
{
    if (!m_res.Load())
        return false;
    m_launchSound.setBuffer(m_res.launch);
    m_boomSound.setBuffer(m_res.boom);
    m_window.create(sf::VideoMode(SCREEN_W, SCREEN_H), "Raketenabwehr", sf::Style::Titlebar | sf::Style::Close);
    m_window.setFramerateLimit(60);
    return true;
}

void Application::Run()
{
    sf::Clock frameClock;
    while (m_window.isOpen())
    {
        sf::Event ev;
        while (m_window.pollEvent(ev))
        {
            if (ev.type == sf::Event::Closed)
                m_window.close();
            else if (ev.type == sf::Event::KeyPressed)
                OnKey(ev.key.code);
            else if (ev.type == sf::Event::MouseButtonPressed && ev.mouseButton.button == sf::Mouse::Left)
                OnClick(sf::Vector2f((float)ev.mouseButton.x, (float)ev.mouseButton.y));
        }

        sf::Time time = frameClock.restart();
        if (IsPlaying())
            Tick(time);

        m_window.clear(sf::Color(24, 20, 52));
        if (m_phase == PHASE_MENU)
            RenderMenu();
        else if (m_phase == PHASE_END)
            RenderEnd();
        else
            RenderField();
        m_window.display();
    }
}

void Application::OnKey(sf::Keyboard::Key key)
{
    if (m_phase == PHASE_MENU)
    {
        if (key == sf::Keyboard::Num1 || key == sf::Keyboard::Numpad1)
            StartGame();
        else if (key == sf::Keyboard::Num2 || key == sf::Keyboard::Numpad2)
            m_window.close();
    }
    else if (m_phase == PHASE_END && key == sf::Keyboard::Space)
    {
        m_phase = PHASE_MENU;
    }
}

void Application::OnClick(sf::Vector2f pos)
{
    if (!IsPlaying())
        return;

    int chosen = -1;
    float shortest = 1e9f;
    for (int i = 0; i < 3; i++)
    {
        float d = Distance(m_towers[i].GetMuzzle(), pos);
        if (!m_towers[i].IsHot() && d < shortest)
        {
            shortest = d;
            chosen = i;
        }
    }
    if (chosen == -1)
        return;

    Acquire(KIND_MISSILE)->Launch(m_towers[chosen].GetMuzzle(), pos, 650.f);
    m_towers[chosen].Heat();
    m_launchSound.play();
}

void Application::StartGame()
{
    for (Projectile* p : m_pool)
        p->Deactivate();
    m_blasts.clear();
    for (int i = 0; i < 3; i++)
        m_towers[i].Init(m_res, 152.f + 360.f * i);
    m_nLives = 3;
    m_nPoints = 0;
    StartLevel(1);
}

void Application::StartLevel(int level)
{
    m_nLevel = level;
    m_nWaiting = 4 * level;
    m_fTimer = 3.f;
    m_phase = PHASE_ANNOUNCE;
}

// Gives a free object of the pool. The pool only grows if there is none.
Projectile* Application::Acquire(ProjectileKind kind)
{
    for (Projectile* p : m_pool)
    {
        if (!p->IsActive() && p->GetKind() == kind)
            return p;
    }
    if (kind == KIND_MISSILE)
        m_pool.push_back(new Missile(m_res));
    else
        m_pool.push_back(new Meteorite(m_res));
    return m_pool.back();
}

bool Application::IsSkyClear() const
{
    for (const Projectile* p : m_pool)
    {
        if (p->IsActive() && p->GetKind() == KIND_METEORITE)
            return false;
    }
    return true;
}

void Application::Tick(sf::Time time)
{
    float seconds = time.asSeconds();
    m_fTimer -= seconds;
    if (m_fTimer <= 0.f && m_nWaiting > 0)
    {
        m_phase = PHASE_BATTLE;
        sf::Vector2f start(32.f + rand() % (SCREEN_W - 64), -16.f);
        sf::Vector2f goal(32.f + rand() % (SCREEN_W - 64), FLOOR_Y);
        Acquire(KIND_METEORITE)->Launch(start, goal, 70.f + rand() % 30 + 6.f * m_nLevel);
        m_nWaiting--;
        m_fTimer = 0.7f + 1.5f / m_nLevel;
    }

    for (Tower& tower : m_towers)
        tower.Cool(time);

    for (Blast& blast : m_blasts)
        blast.age += seconds;
    while (!m_blasts.empty() && m_blasts.front().age > BLAST_TIME)
        m_blasts.pop_front();

    for (Projectile* p : m_pool)
    {
        if (!p->IsActive() || !p->Advance(seconds))
            continue;
        m_boomSound.play();
        if (p->GetKind() == KIND_MISSILE)
            Explode(p->GetPos());
        else
            m_nLives--;
    }

    if (m_nLives <= 0)
    {
        m_best.Add(m_nPoints);
        m_phase = PHASE_END;
    }
    else if (m_nWaiting == 0 && IsSkyClear())
    {
        m_nPoints += 5 * m_nLives; // bonus
        StartLevel(m_nLevel + 1);
    }
}

void Application::Explode(sf::Vector2f pos)
{
    m_blasts.push_back({ pos, 0.f });
    for (Projectile* p : m_pool)
    {
        if (p->IsActive() && p->GetKind() == KIND_METEORITE && Distance(p->GetPos(), pos) <= BLAST_RANGE)
        {
            p->Deactivate();
            m_nPoints += 20;
        }
    }
}

void Application::RenderMenu()
{
    Write("RAKETENABWEHR", 250, 160, 56);
    Write("[1] Neues Spiel", 370, 360, 32);
    Write("[2] Beenden", 370, 420, 32);
}

void Application::RenderField()
{
    sf::RectangleShape floor(sf::Vector2f((float)SCREEN_W, SCREEN_H - FLOOR_Y));
    floor.setPosition(0.f, FLOOR_Y);
    floor.setFillColor(sf::Color(92, 64, 44));
    m_window.draw(floor);

    for (const Tower& tower : m_towers)
        tower.Render(m_window);
    for (const Projectile* p : m_pool)
        p->Render(m_window);

    sf::Sprite fire(m_res.blast);
    fire.setOrigin(16.f, 16.f);
    fire.setScale(BLAST_RANGE / 16.f, BLAST_RANGE / 16.f);
    for (const Blast& blast : m_blasts)
    {
        fire.setPosition(blast.pos);
        fire.setColor(sf::Color(255, 255, 255, (sf::Uint8)(255 - 220 * blast.age / BLAST_TIME)));
        m_window.draw(fire);
    }

    sf::Sprite heart(m_res.heart);
    heart.setScale(2.f, 2.f);
    for (int i = 0; i < m_nLives; i++)
    {
        heart.setPosition(SCREEN_W - 48.f - 40.f * i, 12.f);
        m_window.draw(heart);
    }

    char buffer[64];
    sprintf_s(buffer, "Punkte %05d", m_nPoints);
    Write(buffer, 16, 12, 26);
    if (m_phase == PHASE_ANNOUNCE)
    {
        sprintf_s(buffer, "Runde %d", m_nLevel);
        Write(buffer, 390, 280, 64);
        Write("Mach dich bereit!", 400, 370, 26);
    }
}

void Application::RenderEnd()
{
    char buffer[64];
    Write("GAME OVER", 330, 90, 64);
    sprintf_s(buffer, "Deine Punkte: %d", m_nPoints);
    Write(buffer, 380, 200, 30);
    Write("Bestenliste", 380, 290, 30);
    for (int i = 0; i < m_best.GetCount(); i++)
    {
        sprintf_s(buffer, "Platz %d   %05d", i + 1, m_best.Get(i));
        Write(buffer, 380, 345 + 42 * i, 26);
    }
    Write(L"Leertaste: zur\u00FCck zum Men\u00FC", 340, 650, 24);
}

void Application::Write(const sf::String& string, int x, int y, int size)
{
    sf::Text text(string, m_res.font, size);
    text.setPosition((float)x, (float)y);
    m_window.draw(text);
}
