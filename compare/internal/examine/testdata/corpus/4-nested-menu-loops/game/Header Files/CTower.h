#pragma once
#include "Globals.h"

class CTower
{
public:
	void Place(float fX)
	{
		m_vPos = sf::Vector2f(fX, GROUND_Y - 30);
		m_fCharge = 1.f;
	}

	void Recharge(float fDelta) { m_fCharge = std::fmin(1.f, m_fCharge + fDelta); }
	void Discharge() { m_fCharge = 0.f; }
	bool Charged() const { return m_fCharge >= 1.f; }
	sf::Vector2f Pos() const { return m_vPos; }

	void Render(sf::RenderWindow& wnd) const
	{
		sf::RectangleShape rect(sf::Vector2f(50, 30));
		rect.setPosition(m_vPos.x - 25, m_vPos.y);
		rect.setFillColor(sf::Color(0, 160, 200));
		wnd.draw(rect);

		// charge bar
		rect.setSize(sf::Vector2f(50 * m_fCharge, 5));
		rect.move(0, 38);
		rect.setFillColor(sf::Color::White);
		wnd.draw(rect);
	}

private:
	sf::Vector2f m_vPos;
	float m_fCharge = 1.f;
};
