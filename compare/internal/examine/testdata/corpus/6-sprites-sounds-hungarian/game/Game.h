#pragma once
#include "Objects.h"

enum EState { STATE_MENU, STATE_PLAY, STATE_PAUSE, STATE_NAME, STATE_RESULTS };
enum ETexture { TEX_TOWER, TEX_ROCKET, TEX_ROCK, TEX_ICE, TEX_BOOM, TEX_HEART, TEX_COUNT };

struct SScore
{
	string strName;
	int    nPoints;
};

class CGame
{
public:
	CGame();
	~CGame();

	bool Init();
	void Run();
	void Detonate(sf::Vector2f vPos);
	void LoseLife();

private:
	void OnKey(sf::Keyboard::Key key);
	void OnChar(sf::Uint32 nChar);
	void OnClick(sf::Vector2f vPos);
	void NewGame();
	void NextRound();
	void Tick(float fDelta);
	void LoadScores();
	void SubmitScore();
	void Render();
	void Print(const string& str, float fX, float fY, int nSize, sf::Color col = sf::Color::White);

	sf::RenderWindow m_wnd;
	sf::Font         m_font;
	sf::Texture      m_aTex[TEX_COUNT];
	sf::SoundBuffer  m_bufShoot, m_bufBoom;
	sf::Sound        m_sndShoot, m_sndBoom;

	vector<CProjectile*> m_vecProjectiles;
	vector<CExplosion>   m_vecExplosions;
	vector<CTower>       m_vecTowers;
	vector<SScore>       m_vecScores;

	EState m_eState;
	string m_strName;
	bool   m_bHard;
	int    m_nLives, m_nScore, m_nRound, m_nToSpawn;
	float  m_fSpawnTime, m_fRoundTime;
};
