#pragma once
#include "Globals.h"

class CProjectile
{
public:
	CProjectile(sf::Vector2f vStart, sf::Vector2f vEnd, float fSpeed)
		: m_vStart(vStart), m_vPos(vStart), m_vEnd(vEnd), m_fSpeed(fSpeed), m_bDead(false) {}
	virtual ~CProjectile() {}

	virtual bool IsEnemy() const = 0;
	virtual void Render(sf::RenderWindow& wnd) const = 0;

	// true when it has reached the end
	bool Advance(float fDelta)
	{
		sf::Vector2f vLeft = m_vEnd - m_vPos;
		if (Magnitude(vLeft) <= m_fSpeed * fDelta)
		{
			m_vPos = m_vEnd;
			return true;
		}
		m_vPos += vLeft / Magnitude(vLeft) * m_fSpeed * fDelta;
		return false;
	}

	sf::Vector2f Pos() const { return m_vPos; }
	bool Dead() const { return m_bDead; }
	void Kill() { m_bDead = true; }

protected:
	void RenderHead(sf::RenderWindow& wnd, float fRadius, sf::Color col) const
	{
		sf::CircleShape head(fRadius);
		head.setPosition(m_vPos.x - fRadius, m_vPos.y - fRadius);
		head.setFillColor(col);
		wnd.draw(head);
	}

	sf::Vector2f m_vStart, m_vPos, m_vEnd;
	float m_fSpeed;
	bool m_bDead;
};

class CMissile : public CProjectile
{
public:
	CMissile(sf::Vector2f vStart, sf::Vector2f vEnd) : CProjectile(vStart, vEnd, 620.f) {}
	bool IsEnemy() const override { return false; }

	void Render(sf::RenderWindow& wnd) const override
	{
		sf::VertexArray trail(sf::Lines);
		trail.append(sf::Vertex(m_vStart, sf::Color::Green));
		trail.append(sf::Vertex(m_vPos, sf::Color::Green));
		wnd.draw(trail);
		RenderHead(wnd, 3.f, sf::Color::White);
	}
};

class CMeteorite : public CProjectile
{
public:
	CMeteorite(float fFromX, float fToX, float fSpeed)
		: CProjectile(sf::Vector2f(fFromX, TOP_BAR), sf::Vector2f(fToX, GROUND_Y), fSpeed) {}
	bool IsEnemy() const override { return true; }
	void Render(sf::RenderWindow& wnd) const override { RenderHead(wnd, 12.f, sf::Color::Magenta); }
};
