#include "../Header Files/CGame.h"

CGame::CGame() : m_wnd(sf::VideoMode(WIN_W, WIN_H), "Meteor Defense"), m_flash(BLAST)
{
	m_wnd.setVerticalSyncEnabled(true);
	m_font.loadFromFile("Resource Files/consola.ttf");
	m_flash.setOrigin(BLAST, BLAST);
	m_flash.setFillColor(sf::Color(255, 255, 0, 150));
}

CGame::~CGame()
{
	FreeProjectiles();
}

void CGame::Print(const std::string& s, float fX, float fY, int nSize)
{
	sf::Text text(s, m_font, nSize);
	text.setPosition(fX, fY);
	m_wnd.draw(text);
}

// Shows a page and waits for a number key. Returns the number, or 0 if the window was closed.
int CGame::Page(const std::string& sTitle, const std::string& sBody, const std::vector<std::string>& options)
{
	while (m_wnd.isOpen())
	{
		m_wnd.clear(sf::Color(0, 0, 90));
		Print(sTitle, 120, 60, 52);
		Print(sBody, 120, 160, 24);
		for (size_t i = 0; i < options.size(); i++)
			Print("[" + std::to_string(i + 1) + "] " + options[i], 120, 470.f + i * 50, 30);
		m_wnd.display();

		sf::Event ev;
		while (m_wnd.pollEvent(ev))
		{
			if (ev.type == sf::Event::Closed)
				m_wnd.close();
			if (ev.type == sf::Event::KeyPressed)
			{
				int nChoice = ev.key.code - sf::Keyboard::Num0;
				if (nChoice >= 1 && nChoice <= (int)options.size())
					return nChoice;
			}
		}
	}
	return 0;
}

std::string CGame::ScoreText() const
{
	std::string s = "Best results\n";
	for (size_t i = 0; i < m_best.size(); i++)
		s += std::to_string(i + 1) + ". " + std::to_string(m_best[i].nScore) + " (round " + std::to_string(m_best[i].nRound) + ")\n";
	return s;
}

void CGame::MainMenu()
{
	while (m_wnd.isOpen())
	{
		m_best = CScoreFile::Read();
		switch (Page("METEOR DEFENSE", "Choose with the number keys.", { "Play", "Extras", "Exit" }))
		{
		case 1: DifficultyMenu(); break;
		case 2: ExtrasMenu(); break;
		case 3: m_wnd.close(); break;
		}
	}
}

void CGame::DifficultyMenu()
{
	int nChoice = Page("DIFFICULTY", "", { "Normal", "Hard", "Back" });
	if (nChoice == 1)
		Play(65.f);
	else if (nChoice == 2)
		Play(105.f);
}

void CGame::ExtrasMenu()
{
	while (true)
	{
		int nChoice = Page("EXTRAS", "", { "High scores", "Controls", "Back" });
		if (nChoice == 1)
			Page("HIGH SCORES", ScoreText(), { "Back" });
		else if (nChoice == 2)
			Page("CONTROLS", "Left mouse button shoots.\nA tower needs a second to recharge.", { "Back" });
		else
			return;
	}
}

void CGame::GameOver()
{
	CScoreFile::Submit({ m_nScore, m_nRound });
	Page("GAME OVER", "Your score: " + std::to_string(m_nScore) + "\n\n" + ScoreText(), { "Main menu" });
}
