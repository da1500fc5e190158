#include "Screens.h"
#include "PlayState.h"
#include <cctype>

void MenuState::handleEvent(const sf::Event& event)
{
	if (event.type != sf::Event::KeyPressed)
		return;
	if (event.key.code == sf::Keyboard::Up || event.key.code == sf::Keyboard::Down)
		m_playSelected = !m_playSelected;
	else if (event.key.code == sf::Keyboard::Enter && m_playSelected)
		m_app.changeState(std::make_unique<PlayState>(m_app));
	else if (event.key.code == sf::Keyboard::Enter)
		m_app.quit();
}

void MenuState::render(sf::RenderTarget&)
{
	const sf::Color dim(130, 130, 150);
	m_app.print("MISSILE COMMAND", 640.f, 130.f, 76);
	m_app.print("Defend", 640.f, 330.f, 44, m_playSelected ? sf::Color::Yellow : dim);
	m_app.print("Exit", 640.f, 410.f, 44, m_playSelected ? dim : sf::Color::Yellow);
	m_app.print("Arrow keys + Enter", 640.f, 640.f, 22, dim);
}

void GameOverState::handleEvent(const sf::Event& event)
{
	if (event.type == sf::Event::KeyPressed && event.key.code == sf::Keyboard::Enter)
		m_app.changeState(std::make_unique<MenuState>(m_app));

	if (event.type == sf::Event::TextEntered && m_row >= 0 && event.text.unicode < 128)
	{
		const char c = static_cast<char>(event.text.unicode);
		if (c == '\b' && !m_name.empty())
			m_name.pop_back();
		else if (std::isalpha(c) && m_name.size() < 8)
			m_name += static_cast<char>(std::toupper(c));
		m_app.scores().rename(m_row, m_name);
	}
}

void GameOverState::render(sf::RenderTarget&)
{
	m_app.print("Game Over", 640.f, 60.f, 72, sf::Color::Red);
	m_app.print("Final score " + std::to_string(m_score), 640.f, 165.f, 34);

	int i = 0;
	for (const auto& row : m_app.scores().rows())
	{
		const sf::Color color = i == m_row ? sf::Color::Yellow : sf::Color::White;
		const float y = 270.f + 55.f * i;
		m_app.print(std::to_string(++i) + ".", 430.f, y, 30, color);
		m_app.print(row.name, 620.f, y, 30, color);
		m_app.print(std::to_string(row.score), 830.f, y, 30, color);
	}
	m_app.print(m_row >= 0 ? "Type your name, then press Enter" : "Press Enter", 640.f, 620.f, 24);
}
