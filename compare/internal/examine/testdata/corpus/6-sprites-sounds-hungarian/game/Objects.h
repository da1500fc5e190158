#pragma once
#include "stdafx.h"

class CGame;

//////////////////////////////////////////////////////////////////////////
// Anything with a picture
class CGameObject
{
public:
	CGameObject(const sf::Texture& tex, sf::Vector2f vPos) : m_sprite(tex), m_bDead(false)
	{
		m_sprite.setOrigin(tex.getSize().x / 2.0f, tex.getSize().y / 2.0f);
		m_sprite.setPosition(vPos);
	}
	virtual ~CGameObject() {}

	virtual void Tick(float fDelta, CGame* pGame) = 0;
	void Render(sf::RenderWindow& wnd) { wnd.draw(m_sprite); }

	sf::Vector2f GetPos() const { return m_sprite.getPosition(); }
	float DistanceTo(sf::Vector2f v) const { return hypotf(v.x - GetPos().x, v.y - GetPos().y); }
	bool IsDead() const { return m_bDead; }
	void Kill() { m_bDead = true; }

protected:
	sf::Sprite m_sprite;
	bool       m_bDead;
};

//////////////////////////////////////////////////////////////////////////
class CProjectile : public CGameObject
{
public:
	CProjectile(const sf::Texture& tex, sf::Vector2f vFrom, sf::Vector2f vTo, float fSpeed);
	void Tick(float fDelta, CGame* pGame);

	virtual void OnArrive(CGame* pGame) = 0;
	virtual bool IsMeteorite() const { return false; }
	virtual int GetPoints() const { return 0; }

private:
	sf::Vector2f m_vTarget;
	float        m_fSpeed;
	float        m_fAngle;
};

class CMissile : public CProjectile
{
public:
	CMissile(const sf::Texture& tex, sf::Vector2f vFrom, sf::Vector2f vTo) : CProjectile(tex, vFrom, vTo, 600.0f) {}
	void OnArrive(CGame* pGame);
};

class CMeteorite : public CProjectile
{
public:
	CMeteorite(const sf::Texture& tex, float fSpeed);
	void OnArrive(CGame* pGame);
	bool IsMeteorite() const { return true; }
	int GetPoints() const { return 20; }
};

// Faster, but gives more points!
class CIceMeteorite : public CMeteorite
{
public:
	CIceMeteorite(const sf::Texture& tex, float fSpeed) : CMeteorite(tex, fSpeed * 1.45f) {}
	int GetPoints() const { return 50; }
};

//////////////////////////////////////////////////////////////////////////
class CTower : public CGameObject
{
public:
	CTower(const sf::Texture& tex, float fX) : CGameObject(tex, sf::Vector2f(fX, GROUND_Y - 24.0f)), m_fCooldown(0) {}
	void Tick(float fDelta, CGame* pGame);
	bool CanFire() const { return m_fCooldown <= 0; }
	void OnFired() { m_fCooldown = 1.0f; }

private:
	float m_fCooldown;
};

class CExplosion : public CGameObject
{
public:
	CExplosion(const sf::Texture& tex, sf::Vector2f vPos) : CGameObject(tex, vPos), m_fTime(0)
	{
		m_sprite.setScale(0.1f, 0.1f);
	}
	void Tick(float fDelta, CGame* pGame);

private:
	float m_fTime;
};
