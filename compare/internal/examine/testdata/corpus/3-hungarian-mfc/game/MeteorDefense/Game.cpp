#include "stdafx.h"
#include "Game.h"

CGame::CGame()
{
	m_pWnd   = NULL;
	m_pFont  = NULL;
	m_pTower = NULL;
	m_eState = GS_MENU;
	m_nLives = m_nLevel = m_nSpawned = m_nFinished = 0;
	m_fMessageTime = m_fSpawnTime = m_fShakeTime = m_fBlastTime = 0.0f;
}

CGame::~CGame()
{
	if (m_eState == GS_PLAYING)
		EndGame();

	SAFE_DELETE(m_pFont);
	SAFE_DELETE(m_pWnd);
}

bool CGame::Init()
{
	m_pFont = new sf::Font();
	if (!m_pFont->loadFromFile("Data\\consola.ttf"))
		return false;

	m_pWnd = new sf::RenderWindow(sf::VideoMode(SCREEN_W, SCREEN_H), "Meteor Defense",
		sf::Style::Titlebar | sf::Style::Close);
	return true;
}

void CGame::Run()
{
	sf::Clock clkFrame;
	while (m_pWnd->isOpen())
	{
		sf::Event evt;
		while (m_pWnd->pollEvent(evt))
			OnEvent(evt);

		float fDelta = clkFrame.restart().asSeconds();
		if (m_eState == GS_PLAYING)
			Tick(fDelta);

		Render();
		sf::sleep(sf::milliseconds(5));
	}
}

void CGame::BeginGame()
{
	m_pTower     = new CTower(SCREEN_W / 2.0f);
	m_nLives     = START_LIVES;
	m_nLevel     = 0;
	m_fShakeTime = 0.0f;
	m_fBlastTime = 0.0f;
	m_eState     = GS_PLAYING;
	NextLevel();
}

void CGame::EndGame()
{
	for (ProjectileList::iterator it = m_lstProjectiles.begin(); it != m_lstProjectiles.end(); ++it)
		delete *it;

	SAFE_DELETE(m_pTower);
	m_eState = GS_GAMEOVER;
}

void CGame::NextLevel()
{
	m_nLevel++;
	m_nSpawned     = 0;
	m_nFinished    = 0;
	m_fMessageTime = 2.0f;
	m_fSpawnTime   = 2.0f;
}

void CGame::Detonate(sf::Vector2f vCenter)
{
	m_vBlast     = vCenter;
	m_fBlastTime = 0.3f;

	for (ProjectileList::iterator it = m_lstProjectiles.begin(); it != m_lstProjectiles.end(); ++it)
	{
		if ((*it)->IsHostile() && (*it)->DistanceTo(vCenter) <= KILL_RADIUS)
			(*it)->Kill();
	}
}

void CGame::OnGroundHit()
{
	m_fShakeTime = 0.25f;
	m_nLives--;
}

void CGame::OnEvent(const sf::Event& evt)
{
	switch (evt.type)
	{
	case sf::Event::Closed:
		m_pWnd->close();
		break;

	case sf::Event::KeyPressed:
		if (m_eState == GS_GAMEOVER)
			m_eState = GS_MENU;
		else if (m_eState == GS_MENU && evt.key.code == sf::Keyboard::S)
			BeginGame();
		else if (m_eState == GS_MENU && evt.key.code == sf::Keyboard::Q)
			m_pWnd->close();
		break;

	case sf::Event::MouseButtonPressed:
		if (m_eState == GS_PLAYING && evt.mouseButton.button == sf::Mouse::Left)
		{
			CProjectile* pShot = m_pTower->Fire(sf::Vector2f((float)evt.mouseButton.x, (float)evt.mouseButton.y));
			if (pShot != NULL)
				m_lstProjectiles.push_back(pShot);
		}
		break;

	default:
		break;
	}
}

void CGame::Tick(float fDelta)
{
	int nTotal = 2 + m_nLevel * 3;

	m_fMessageTime -= fDelta;
	m_fSpawnTime   -= fDelta;
	m_fShakeTime   -= fDelta;
	m_fBlastTime   -= fDelta;

	if (m_fSpawnTime <= 0.0f && m_nSpawned < nTotal)
	{
		float fFromX = (float)(rand() % SCREEN_W);
		float fToX   = (float)(50 + rand() % (SCREEN_W - 100));
		m_lstProjectiles.push_back(new CMeteorite(fFromX, fToX, 85.0f + m_nLevel * 8.0f));
		m_nSpawned++;
		m_fSpawnTime = 1.8f;
	}

	ProjectileList::iterator it = m_lstProjectiles.begin();
	while (it != m_lstProjectiles.end())
	{
		CProjectile* pObj = *it;
		if (!pObj->IsDead())
			pObj->Tick(this, fDelta);

		if (!pObj->IsDead())
		{
			++it;
			continue;
		}

		if (pObj->IsHostile())
			m_nFinished++;
		if (pObj->HasLanded())
			m_nLives--;

		if (m_nLives <= 0)
		{
			EndGame();
			return;
		}

		delete pObj;
		it = m_lstProjectiles.erase(it);
	}

	if (m_nFinished == nTotal)
		NextLevel();
}

void CGame::Render()
{
	char szBuf[64];
	m_pWnd->clear(sf::Color::Black);

	if (m_eState == GS_MENU)
	{
		Print("*** METEOR DEFENSE ***", 220, 180, 48);
		Print("[S] Start game", 390, 360, 30);
		Print("[Q] Quit", 390, 410, 30);
	}
	else if (m_eState == GS_GAMEOVER)
	{
		Print("GAME OVER", 335, 280, 72);
		Print("Press any key...", 400, 420, 24);
	}
	else
	{
		sf::RectangleShape shpGround(sf::Vector2f(SCREEN_W, 60.0f));
		shpGround.setPosition(0.0f, GROUND_Y + (m_fShakeTime > 0.0f ? rand() % 7 - 3 : 0));
		shpGround.setFillColor(sf::Color(120, 80, 30));
		m_pWnd->draw(shpGround);

		m_pTower->Render(m_pWnd);
		for (ProjectileList::iterator it = m_lstProjectiles.begin(); it != m_lstProjectiles.end(); ++it)
			(*it)->Render(m_pWnd);

		if (m_fBlastTime > 0.0f)
		{
			sf::CircleShape shpBlast(KILL_RADIUS);
			shpBlast.setOrigin(KILL_RADIUS, KILL_RADIUS);
			shpBlast.setPosition(m_vBlast);
			shpBlast.setFillColor(sf::Color(255, 140, 0, 170));
			m_pWnd->draw(shpBlast);
		}

		sprintf_s(szBuf, "LIVES: %d   LEVEL: %02d", m_nLives, m_nLevel);
		Print(szBuf, 12, 732, 22);

		if (m_fMessageTime > 0.0f)
		{
			sprintf_s(szBuf, "LEVEL %d - GET READY!", m_nLevel);
			Print(szBuf, 270, 320, 44);
		}
	}

	m_pWnd->display();
}

void CGame::Print(const char* pszText, int nX, int nY, int nSize)
{
	sf::Text txt(pszText, *m_pFont, nSize);
	txt.setPosition((float)nX, (float)nY);
	m_pWnd->draw(txt);
}
