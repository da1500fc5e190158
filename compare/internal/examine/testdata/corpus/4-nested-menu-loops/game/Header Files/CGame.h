#pragma once
#include "CProjectile.h"
#include "CScoreFile.h"
#include "CTower.h"

class CGame
{
public:
	CGame();
	~CGame();
	void MainMenu();

private:
	// every one of these has its own loop and returns when the screen is done
	int Page(const std::string& sTitle, const std::string& sBody, const std::vector<std::string>& options);
	void DifficultyMenu();
	void ExtrasMenu();
	void Play(float fBaseSpeed);
	void RoundIntro();
	void GameOver();

	void Fire(sf::Vector2f vTarget);
	void Simulate(float fDelta);
	void Sweep();
	void FreeProjectiles();
	void RenderField();
	void Print(const std::string& s, float fX, float fY, int nSize);
	std::string ScoreText() const;

	sf::RenderWindow m_wnd;
	sf::Font m_font;
	CTower m_towers[3];
	std::vector<CProjectile*> m_projectiles;
	std::vector<SEntry> m_best;
	sf::CircleShape m_flash;
	float m_fFlashTime = 0.f;
	int m_nLives = 0;
	int m_nScore = 0;
	int m_nRound = 0;
	int m_nQuota = 0;
	int m_nHandled = 0;
};
