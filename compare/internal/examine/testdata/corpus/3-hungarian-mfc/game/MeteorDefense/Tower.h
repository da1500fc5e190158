/////////////////////////////////////////////////////////////////////
// Tower.h : the gun of the player
/////////////////////////////////////////////////////////////////////
#pragma once
#include "Projectile.h"

class CTower
{
public:
	CTower(float fX) : m_vTop(fX, GROUND_Y - 55.0f), m_bHasFired(false) {}

	bool IsLoaded() const
	{
		return !m_bHasFired || m_clkReload.getElapsedTime().asMilliseconds() >= RELOAD_MS;
	}

	// Returns NULL while reloading
	CProjectile* Fire(sf::Vector2f vTarget)
	{
		if (!IsLoaded())
			return NULL;

		m_bHasFired = true;
		m_clkReload.restart();
		return new CMissile(m_vTop, vTarget);
	}

	void Render(sf::RenderWindow* pWnd)
	{
		sf::RectangleShape shpPart(sf::Vector2f(12.0f, 30.0f));
		shpPart.setPosition(m_vTop.x - 6.0f, m_vTop.y);
		shpPart.setFillColor(IsLoaded() ? sf::Color::Green : sf::Color::Red);
		pWnd->draw(shpPart);

		shpPart.setSize(sf::Vector2f(70.0f, 30.0f));
		shpPart.setPosition(m_vTop.x - 35.0f, m_vTop.y + 25.0f);
		shpPart.setFillColor(sf::Color(70, 110, 200));
		pWnd->draw(shpPart);
	}

private:
	sf::Vector2f m_vTop;
	sf::Clock    m_clkReload;
	bool         m_bHasFired;
};
