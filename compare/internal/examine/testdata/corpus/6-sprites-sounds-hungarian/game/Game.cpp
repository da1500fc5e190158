#include "stdafx.h"
#include "Game.h"

static const char* g_aszMenu[] = { "Start Mission", "Difficulty: ", "Quit to Desktop" };

CGame::CGame()
	: m_eState(STATE_MENU), m_bHard(false), m_nLives(3), m_nScore(0), m_nRound(0), m_nToSpawn(0), m_fSpawnTime(0), m_fRoundTime(0)
{
}

CGame::~CGame()
{
	for (size_t i = 0; i < m_vecProjectiles.size(); i++)
		SAFE_DELETE(m_vecProjectiles[i]);
}

bool CGame::Init()
{
	const char* aszFiles[TEX_COUNT] = { "tower", "rocket", "rock", "ice", "boom", "heart" };
	for (int i = 0; i < TEX_COUNT; i++)
	{
		char szPath[64];
		sprintf_s(szPath, "Assets\\Gfx\\%s.png", aszFiles[i]);
		if (!m_aTex[i].loadFromFile(szPath))
			return false;
	}
	if (!m_font.loadFromFile("Assets\\Pixel.ttf"))
		return false;

	if (m_bufShoot.loadFromFile("Assets\\sfx\\shoot.wav"))
		m_sndShoot.setBuffer(m_bufShoot);
	if (m_bufBoom.loadFromFile("Assets\\sfx\\boom.wav"))
		m_sndBoom.setBuffer(m_bufBoom);

	LoadScores();
	m_wnd.create(sf::VideoMode(SCREEN_W, SCREEN_H), "Planet Guard v1.3", sf::Style::Close);
	m_wnd.setFramerateLimit(144);
	return true;
}

void CGame::Run()
{
	sf::Clock clock;
	while (m_wnd.isOpen())
	{
		sf::Event evt;
		while (m_wnd.pollEvent(evt))
		{
			if (evt.type == sf::Event::Closed)
			{
				if (m_eState == STATE_NAME)
					SubmitScore();
				m_wnd.close();
			}
			else if (evt.type == sf::Event::KeyPressed)
				OnKey(evt.key.code);
			else if (evt.type == sf::Event::TextEntered && m_eState == STATE_NAME)
				OnChar(evt.text.unicode);
			else if (evt.type == sf::Event::MouseButtonPressed && evt.mouseButton.button == sf::Mouse::Left)
				OnClick(sf::Vector2f((float)evt.mouseButton.x, (float)evt.mouseButton.y));
		}

		float fDelta = clock.restart().asSeconds();
		if (m_eState == STATE_PLAY)
			Tick(fDelta);
		Render();
	}
}

void CGame::OnKey(sf::Keyboard::Key key)
{
	if (key == sf::Keyboard::P && m_eState == STATE_PLAY)            m_eState = STATE_PAUSE;
	else if (key == sf::Keyboard::P && m_eState == STATE_PAUSE)      m_eState = STATE_PLAY;
	else if (key == sf::Keyboard::Enter && m_eState == STATE_NAME)    SubmitScore();
	else if (key == sf::Keyboard::Enter && m_eState == STATE_RESULTS) m_eState = STATE_MENU;
}

void CGame::OnChar(sf::Uint32 nChar)
{
	if (nChar == 8) // backspace
		m_strName.erase(m_strName.length() - 1);
	else if (nChar >= 32 && nChar < 127 && m_strName.length() < 12)
		m_strName += (char)nChar;
}

void CGame::OnClick(sf::Vector2f vPos)
{
	if (m_eState == STATE_MENU)
	{
		if (sf::FloatRect(330, 280, 340, 44).contains(vPos))      NewGame();
		else if (sf::FloatRect(330, 340, 340, 44).contains(vPos)) m_bHard = !m_bHard;
		else if (sf::FloatRect(330, 400, 340, 44).contains(vPos)) m_wnd.close();
	}
	else if (m_eState == STATE_PLAY)
	{
		int nBest = -1;
		for (int i = 0; i < 3; i++)
		{
			if (m_vecTowers[i].CanFire() && (nBest < 0 || m_vecTowers[i].DistanceTo(vPos) < m_vecTowers[nBest].DistanceTo(vPos)))
				nBest = i;
		}
		if (nBest < 0)
			return;

		m_vecTowers[nBest].OnFired();
		m_vecProjectiles.push_back(new CMissile(m_aTex[TEX_ROCKET], m_vecTowers[nBest].GetPos(), vPos));
		m_sndShoot.play();
	}
}

void CGame::NewGame()
{
	m_vecProjectiles.clear();
	m_vecExplosions.clear();
	m_vecTowers.clear();
	for (int i = 0; i < 3; i++)
		m_vecTowers.push_back(CTower(m_aTex[TEX_TOWER], 140.0f + i * 340.0f));

	m_strName = "";
	m_nLives = 3;
	m_nScore = 0;
	m_nRound = 0;
	NextRound();
	m_eState = STATE_PLAY;
}

void CGame::NextRound()
{
	m_nRound++;
	m_nToSpawn = m_nRound * 5;
	m_fRoundTime = m_fSpawnTime = 2.5f;
}

void CGame::Detonate(sf::Vector2f vPos)
{
	m_vecExplosions.push_back(CExplosion(m_aTex[TEX_BOOM], vPos));
	m_sndBoom.play();
	for (CProjectile* pObj : m_vecProjectiles)
	{
		if (pObj->IsMeteorite() && !pObj->IsDead() && pObj->DistanceTo(vPos) <= BLAST_SIZE)
		{
			pObj->Kill();
			m_nScore += pObj->GetPoints() * (m_bHard ? 2 : 1);
		}
	}
}

void CGame::LoseLife()
{
	m_nLives--;
	m_sndBoom.play();
}

void CGame::Tick(float fDelta)
{
	m_fRoundTime -= fDelta;
	m_fSpawnTime -= fDelta;
	if (m_nToSpawn > 0 && m_fSpawnTime <= 0)
	{
		float fSpeed = (m_bHard ? 105.0f : 68.0f) + m_nRound * 4;
		if (m_nRound > 1 && rand() % 4 == 0)
			m_vecProjectiles.push_back(new CIceMeteorite(m_aTex[TEX_ICE], fSpeed));
		else
			m_vecProjectiles.push_back(new CMeteorite(m_aTex[TEX_ROCK], fSpeed));
		m_nToSpawn--;
		m_fSpawnTime = m_bHard ? 1.0f : 1.6f;
	}

	for (CTower& tower : m_vecTowers)
		tower.Tick(fDelta, this);
	for (CProjectile* pObj : m_vecProjectiles)
		if (!pObj->IsDead())
			pObj->Tick(fDelta, this);

	for (int i = (int)m_vecExplosions.size() - 1; i >= 0; i--)
	{
		m_vecExplosions[i].Tick(fDelta, this);
		if (m_vecExplosions[i].IsDead())
			m_vecExplosions.erase(m_vecExplosions.begin() + i);
	}

	int nLeft = m_nToSpawn;
	for (int i = (int)m_vecProjectiles.size() - 1; i >= 0; i--)
	{
		if (m_vecProjectiles[i]->IsDead())
		{
			SAFE_DELETE(m_vecProjectiles[i]);
			m_vecProjectiles.erase(m_vecProjectiles.begin() + i);
		}
		else if (m_vecProjectiles[i]->IsMeteorite())
			nLeft++;
	}

	if (m_nLives <= 0)
		m_eState = (m_vecScores.size() < MAX_SCORES || m_nScore > m_vecScores.back().nPoints) ? STATE_NAME : STATE_RESULTS;
	else if (nLeft == 0)
		NextRound();
}

void CGame::LoadScores()
{
	ifstream file("scores.dat");
	SScore entry;
	while (m_vecScores.size() < MAX_SCORES && file >> entry.strName >> entry.nPoints)
		m_vecScores.push_back(entry);
}

void CGame::SubmitScore()
{
	SScore entry = { m_strName.empty() ? "Pilot" : m_strName, m_nScore };
	m_vecScores.push_back(entry);
	stable_sort(m_vecScores.begin(), m_vecScores.end(), [](const SScore& a, const SScore& b) { return a.nPoints > b.nPoints; });
	if (m_vecScores.size() > MAX_SCORES)
		m_vecScores.pop_back();

	ofstream file("scores.dat");
	for (const SScore& s : m_vecScores)
		file << s.strName << " " << s.nPoints << endl;
	m_eState = STATE_RESULTS;
}

void CGame::Print(const string& str, float fX, float fY, int nSize, sf::Color col)
{
	sf::Text text(str, m_font, nSize);
	text.setPosition(fX + 2, fY + 2);
	text.setFillColor(sf::Color::Black); // drop shadow
	m_wnd.draw(text);
	text.setPosition(fX, fY);
	text.setFillColor(col);
	m_wnd.draw(text);
}

void CGame::Render()
{
	sf::Color colTop(15, 10, 50), colBottom(120, 55, 95);
	sf::Vertex aSky[4] = {
		sf::Vertex(sf::Vector2f(0, 0), colTop), sf::Vertex(sf::Vector2f(SCREEN_W, 0), colTop),
		sf::Vertex(sf::Vector2f(SCREEN_W, GROUND_Y), colBottom), sf::Vertex(sf::Vector2f(0, GROUND_Y), colBottom) };
	m_wnd.clear(sf::Color(35, 50, 35));
	m_wnd.draw(aSky, 4, sf::Quads);

	char szBuf[64];
	if (m_eState == STATE_MENU)
	{
		Print("PLANET GUARD", 250, 120, 60, sf::Color::Yellow);
		for (int i = 0; i < 3; i++)
		{
			bool bHover = sf::IntRect(330, 280 + i * 60, 340, 44).contains(sf::Mouse::getPosition(m_wnd));
			string strItem = g_aszMenu[i];
			if (i == 1)
				strItem += m_bHard ? "Veteran" : "Rookie";
			Print(strItem, 335, 282.0f + i * 60, 30, bHover ? sf::Color::Cyan : sf::Color::White);
		}
	}
	else if (m_eState == STATE_PLAY || m_eState == STATE_PAUSE)
	{
		for (CTower& tower : m_vecTowers)          tower.Render(m_wnd);
		for (CExplosion& boom : m_vecExplosions)   boom.Render(m_wnd);
		for (CProjectile* pObj : m_vecProjectiles) pObj->Render(m_wnd);

		sf::Sprite heart(m_aTex[TEX_HEART]);
		for (int i = 0; i < m_nLives; i++)
		{
			heart.setPosition(SCREEN_W - 40.0f - i * 32, 14);
			m_wnd.draw(heart);
		}
		sprintf_s(szBuf, "Score: %d", m_nScore);
		Print(szBuf, 14, 10, 24);

		sprintf_s(szBuf, "Round %d - Get ready!", m_nRound);
		if (m_eState == STATE_PAUSE) Print("- PAUSE -", 380, 250, 44);
		else if (m_fRoundTime > 0)   Print(szBuf, 250, 250, 44, sf::Color::Yellow);
	}
	else
	{
		Print("GAME OVER", 300, 60, 60, sf::Color::Red);
		sprintf_s(szBuf, "Final score: %d", m_nScore);
		Print(szBuf, 330, 155, 30);

		if (m_eState == STATE_NAME)
		{
			Print("New record! Type your name and press Enter", 200, 270, 26, sf::Color::Yellow);
			Print(m_strName + "_", 330, 330, 36);
		}
		else
		{
			Print("Hall of Fame", 330, 225, 30, sf::Color::Yellow);
			for (size_t i = 0; i < m_vecScores.size(); i++)
			{
				Print(to_string(i + 1) + ") " + m_vecScores[i].strName, 300, 280.0f + i * 42, 26);
				Print(to_string(m_vecScores[i].nPoints), 620, 280.0f + i * 42, 26);
			}
			Print("Press Enter for the main menu", 300, 530, 22);
		}
	}
	m_wnd.display();
}
