#include "stdafx.h"
#include "Projectile.h"
#include "game.h"

/////////////////////////////////////////////////////////////////////
// CProjectile

CProjectile::CProjectile(sf::Vector2f vFrom, sf::Vector2f vTo, float fSpeed)
{
	m_vPos    = vFrom;
	m_vDest   = vTo;
	m_fSpeed  = fSpeed;
	m_bDead   = false;
	m_bLanded = false;

	float fAngle = atan2f(vTo.y - vFrom.y, vTo.x - vFrom.x);
	m_vDir = sf::Vector2f(cosf(fAngle), sinf(fAngle));
}

float CProjectile::DistanceTo(sf::Vector2f vPoint) const
{
	return hypotf(vPoint.x - m_vPos.x, vPoint.y - m_vPos.y);
}

/////////////////////////////////////////////////////////////////////
// CMissile

CMissile::CMissile(sf::Vector2f vFrom, sf::Vector2f vTo) : CProjectile(vFrom, vTo, 700.0f)
{
}

void CMissile::Tick(CGame* pGame, float fDelta)
{
	float fStep = m_fSpeed * fDelta;
	if (fStep >= DistanceTo(m_vDest))
	{
		pGame->Detonate(m_vDest);
		Kill();
	}
	else
	{
		m_vPos += m_vDir * fStep;
	}
}

void CMissile::Render(sf::RenderWindow* pWnd)
{
	sf::CircleShape shpHead(4.0f);
	shpHead.setOrigin(4.0f, 4.0f);
	shpHead.setPosition(m_vPos);
	shpHead.setFillColor(sf::Color::Yellow);
	pWnd->draw(shpHead);

	// Small cross where it is heading
	sf::VertexArray vaCross(sf::Lines, 4);
	vaCross[0].position = m_vDest + sf::Vector2f(-6, -6);
	vaCross[1].position = m_vDest + sf::Vector2f(6, 6);
	vaCross[2].position = m_vDest + sf::Vector2f(-6, 6);
	vaCross[3].position = m_vDest + sf::Vector2f(6, -6);
	pWnd->draw(vaCross);
}

/////////////////////////////////////////////////////////////////////
// CMeteorite

CMeteorite::CMeteorite(float fFromX, float fToX, float fSpeed)
	: CProjectile(sf::Vector2f(fFromX, -20.0f), sf::Vector2f(fToX, GROUND_Y), fSpeed)
{
	m_fSpin = 0.0f;
}

void CMeteorite::Tick(CGame* pGame, float fDelta)
{
	m_vPos  += m_vDir * m_fSpeed * fDelta;
	m_fSpin += 90.0f * fDelta;

	if (m_vPos.y >= GROUND_Y)
	{
		m_bLanded = true;
		pGame->OnGroundHit();
		Kill();
	}
}

void CMeteorite::Render(sf::RenderWindow* pWnd)
{
	sf::CircleShape shpRock(18.0f, 6);
	shpRock.setOrigin(18.0f, 18.0f);
	shpRock.setPosition(m_vPos);
	shpRock.setRotation(m_fSpin);
	shpRock.setFillColor(sf::Color(150, 140, 130));
	pWnd->draw(shpRock);
}
