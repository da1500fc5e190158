#include "Application.h"
#include "Screens.h"
#include <algorithm>

Application::Application() : m_window(sf::VideoMode(1024, 640), "Missile Command"), m_scores("highscores.csv")
{
	m_window.setFramerateLimit(120);
	letterbox(1024.f, 640.f);
}

void Application::letterbox(float width, float height)
{
	if (width < 1.f || height < 1.f)
		return;
	const float scale = std::min(width / cfg::Width, height / cfg::Height);
	const float w = cfg::Width * scale / width;
	const float h = cfg::Height * scale / height;

	sf::View view(sf::FloatRect(0.f, 0.f, cfg::Width, cfg::Height));
	view.setViewport({ (1.f - w) / 2.f, (1.f - h) / 2.f, w, h });
	m_window.setView(view);
}

void Application::print(const std::string& message, float centerX, float y, unsigned size, sf::Color color)
{
	sf::Text text(message, m_font, size);
	text.setPosition(centerX - text.getLocalBounds().width / 2.f, y);
	text.setFillColor(color);
	m_window.draw(text);
}

int Application::run()
{
	if (!m_font.loadFromFile("assets/fonts/Orbitron.ttf"))
		return 1;

	sf::RectangleShape sky({ cfg::Width, cfg::Height });
	sky.setFillColor(sf::Color(14, 18, 44));
	m_state = std::make_unique<MenuState>(*this);

	sf::Clock clock;
	while (m_window.isOpen())
	{
		sf::Event event;
		while (m_window.pollEvent(event))
		{
			if (event.type == sf::Event::Closed)
				quit();
			else if (event.type == sf::Event::Resized)
				letterbox(static_cast<float>(event.size.width), static_cast<float>(event.size.height));
			else
				m_state->handleEvent(event);
		}

		m_state->update(std::min(clock.restart().asSeconds(), 0.1f));
		// swapped here so that a state never deletes itself
		if (m_next)
			m_state = std::move(m_next);

		m_window.clear();
		m_window.draw(sky);
		m_state->render(m_window);
		m_window.display();
	}
	return 0;
}
