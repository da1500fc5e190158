/////////////////////////////////////////////////////////////////////
// Projectile.h : everything that flies
/////////////////////////////////////////////////////////////////////
#pragma once
#include "stdafx.h"

class CGame;

class CProjectile
{
public:
	CProjectile(sf::Vector2f vFrom, sf::Vector2f vTo, float fSpeed);
	virtual ~CProjectile() {}

	virtual void Tick(CGame* pGame, float fDelta) = 0;
	virtual void Render(sf::RenderWindow* pWnd) = 0;
	virtual bool IsHostile() const = 0;

	float DistanceTo(sf::Vector2f vPoint) const;
	bool  HasLanded() const { return m_bLanded; }
	bool  IsDead() const    { return m_bDead; }
	void  Kill()            { m_bDead = true; }

protected:
	sf::Vector2f m_vPos;
	sf::Vector2f m_vDest;
	sf::Vector2f m_vDir;
	float        m_fSpeed;
	bool         m_bDead;
	bool         m_bLanded;
};

class CMissile : public CProjectile
{
public:
	CMissile(sf::Vector2f vFrom, sf::Vector2f vTo);

	virtual void Tick(CGame* pGame, float fDelta);
	virtual void Render(sf::RenderWindow* pWnd);
	virtual bool IsHostile() const { return false; }
};

class CMeteorite : public CProjectile
{
public:
	CMeteorite(float fFromX, float fToX, float fSpeed);

	virtual void Tick(CGame* pGame, float fDelta);
	virtual void Render(sf::RenderWindow* pWnd);
	virtual bool IsHostile() const { return true; }

private:
	float m_fSpin;
};
