#include "../Header Files/CGame.h"
#include <cstdlib>

void CGame::FreeProjectiles()
{
	for (size_t i = 0; i < m_projectiles.size(); i++)
		delete m_projectiles[i];
}

void CGame::RoundIntro()
{
	sf::Clock timer;
	while (m_wnd.isOpen() && timer.getElapsedTime().asSeconds() < 1.5f)
	{
		m_wnd.clear();
		RenderField();
		Print("- Round " + std::to_string(m_nRound) + " -", 280, 280, 54);
		m_wnd.display();

		sf::Event ev;
		while (m_wnd.pollEvent(ev))
		{
			if (ev.type == sf::Event::Closed)
				m_wnd.close();
		}
	}
}

void CGame::Play(float fBaseSpeed)
{
	m_projectiles.clear();
	m_nLives = 3;
	m_nScore = 0;
	m_nRound = 0;
	m_nQuota = 5;

	while (m_wnd.isOpen() && m_nLives > 0)
	{
		m_nRound++;
		m_nHandled = 0;
		m_fFlashTime = 0.f;
		for (int i = 0; i < 3; i++)
			m_towers[i].Place(150.f + 300.f * i);
		RoundIntro();

		int nSent = 0;
		float fWait = 0.f;
		sf::Clock clock;
		while (m_wnd.isOpen() && m_nLives > 0 && m_nHandled < m_nQuota)
		{
			Sweep();

			sf::Event ev;
			while (m_wnd.pollEvent(ev))
			{
				if (ev.type == sf::Event::Closed)
					m_wnd.close();
				if (ev.type == sf::Event::MouseButtonPressed && ev.mouseButton.button == sf::Mouse::Left)
					Fire(m_wnd.mapPixelToCoords(sf::Vector2i(ev.mouseButton.x, ev.mouseButton.y)));
			}

			float fDelta = clock.restart().asSeconds();
			fWait -= fDelta;
			if (nSent < m_nQuota && fWait <= 0.f)
			{
				m_projectiles.push_back(new CMeteorite(25.f + rand() % (WIN_W - 50), 25.f + rand() % (WIN_W - 50), fBaseSpeed + 10.f * m_nRound));
				nSent++;
				fWait = 1.4f;
			}
			Simulate(fDelta);

			m_wnd.clear();
			RenderField();
			m_wnd.display();
		}

		// get ready for the next round
		for (CProjectile* p : m_projectiles)
			p->Kill();
		m_nQuota =+ 5;
	}

	FreeProjectiles();
	if (m_nLives <= 0)
		GameOver();
}

void CGame::Fire(sf::Vector2f vTarget)
{
	CTower* pBest = nullptr;
	for (CTower& tower : m_towers)
	{
		if (!tower.Charged())
			continue;
		if (!pBest || Magnitude(tower.Pos() - vTarget) < Magnitude(pBest->Pos() - vTarget))
			pBest = &tower;
	}
	if (pBest)
	{
		pBest->Discharge();
		m_projectiles.push_back(new CMissile(pBest->Pos(), vTarget));
	}
}

void CGame::Simulate(float fDelta)
{
	m_fFlashTime -= fDelta;
	for (CTower& tower : m_towers)
		tower.Recharge(fDelta);

	for (CProjectile* p : m_projectiles)
	{
		if (p->Dead() || !p->Advance(fDelta))
			continue;

		p->Kill();
		if (p->IsEnemy())
		{
			m_nLives--;
			m_nHandled++;
			continue;
		}

		m_flash.setPosition(p->Pos());
		m_fFlashTime = 0.2f;
		for (CProjectile* pOther : m_projectiles)
		{
			if (pOther->IsEnemy() && !pOther->Dead() && Magnitude(pOther->Pos() - p->Pos()) <= BLAST)
			{
				pOther->Kill();
				m_nScore += 100;
				m_nHandled++;
			}
		}
	}
}

void CGame::Sweep()
{
	std::vector<CProjectile*> keep;
	for (CProjectile* p : m_projectiles)
	{
		if (p->Dead())
			delete p;
		else
			keep.push_back(p);
	}
	m_projectiles = keep;
}

void CGame::RenderField()
{
	sf::RectangleShape strip(sf::Vector2f(WIN_W, WIN_H - GROUND_Y));
	strip.setPosition(0, GROUND_Y);
	strip.setFillColor(sf::Color(110, 80, 20));
	m_wnd.draw(strip);

	for (const CTower& tower : m_towers)
		tower.Render(m_wnd);
	for (const CProjectile* p : m_projectiles)
	{
		if (!p->Dead())
			p->Render(m_wnd);
	}
	if (m_fFlashTime > 0.f)
		m_wnd.draw(m_flash);

	// status line, the lives are written with roman numerals
	strip.setSize(sf::Vector2f(WIN_W, TOP_BAR));
	strip.setPosition(0, 0);
	strip.setFillColor(sf::Color(0, 0, 90));
	m_wnd.draw(strip);
	Print("LIVES " + std::string(m_nLives > 0 ? m_nLives : 0, 'I'), 15, 5, 22);
	Print("ROUND " + std::to_string(m_nRound), 390, 5, 22);
	Print("SCORE " + std::to_string(m_nScore), 720, 5, 22);
}
