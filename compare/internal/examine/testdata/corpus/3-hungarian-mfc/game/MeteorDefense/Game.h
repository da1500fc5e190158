/////////////////////////////////////////////////////////////////////
// Game.h : main class. Extras done: menu and rounds (grade C)
/////////////////////////////////////////////////////////////////////
#pragma once
#include "Tower.h"

enum EGameState { GS_MENU, GS_PLAYING, GS_GAMEOVER };

typedef std::list<CProjectile*> ProjectileList;

class CGame
{
public:
	CGame();
	~CGame();

	bool Init();
	void Run();

	void Detonate(sf::Vector2f vCenter);
	void OnGroundHit();

private:
	void BeginGame();
	void EndGame();
	void NextLevel();
	void OnEvent(const sf::Event& evt);
	void Tick(float fDelta);
	void Render();
	void Print(const char* pszText, int nX, int nY, int nSize);

	sf::RenderWindow* m_pWnd;
	sf::Font*         m_pFont;
	CTower*           m_pTower;
	ProjectileList    m_lstProjectiles;
	EGameState        m_eState;

	int          m_nLives;
	int          m_nLevel;
	int          m_nSpawned;
	int          m_nFinished;
	float        m_fMessageTime;
	float        m_fSpawnTime;
	float        m_fShakeTime;
	float        m_fBlastTime;
	sf::Vector2f m_vBlast;
};
