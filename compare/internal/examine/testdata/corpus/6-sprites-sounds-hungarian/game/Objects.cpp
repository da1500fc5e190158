#include "stdafx.h"
#include "Game.h"

CProjectile::CProjectile(const sf::Texture& tex, sf::Vector2f vFrom, sf::Vector2f vTo, float fSpeed)
	: CGameObject(tex, vFrom), m_vTarget(vTo), m_fSpeed(fSpeed)
{
	m_fAngle = atan2f(vTo.y - vFrom.y, vTo.x - vFrom.x);
	m_sprite.setRotation(m_fAngle * 57.29578f);
}

void CProjectile::Tick(float fDelta, CGame* pGame)
{
	float fStep = m_fSpeed * fDelta;
	if (DistanceTo(m_vTarget) <= fStep + 1.0f)
	{
		m_sprite.setPosition(m_vTarget);
		Kill();
		OnArrive(pGame);
	}
	else
		m_sprite.move(cosf(m_fAngle) * fStep, sinf(m_fAngle) * fStep);
}

void CMissile::OnArrive(CGame* pGame)
{
	pGame->Detonate(GetPos());
}

CMeteorite::CMeteorite(const sf::Texture& tex, float fSpeed)
	: CProjectile(tex, sf::Vector2f(RAND_RANGE(30, SCREEN_W - 30), -16.0f),
		sf::Vector2f(RAND_RANGE(30, SCREEN_W - 30), GROUND_Y), fSpeed)
{
}

void CMeteorite::OnArrive(CGame* pGame)
{
	pGame->LoseLife();
}

void CTower::Tick(float fDelta, CGame* pGame)
{
	if (m_fCooldown > 0)
		m_fCooldown -= fDelta;
	m_sprite.setColor(CanFire() ? sf::Color::White : sf::Color(255, 110, 110));
}

void CExplosion::Tick(float fDelta, CGame* pGame)
{
	m_fTime += fDelta;
	float fScale = min(1.0f, m_fTime * 8.0f) * BLAST_SIZE / 32.0f;
	m_sprite.setScale(fScale, fScale);
	if (m_fTime > 0.3f)
		Kill();
}
