#pragma once
#include "Config.h"
#include "ScoreTable.h"
#include <memory>

class Application;

class State
{
public:
	explicit State(Application& app) : m_app(app) {}
	virtual ~State() = default;
	virtual void handleEvent(const sf::Event& event) = 0;
	virtual void update(float) {}
	virtual void render(sf::RenderTarget& target) = 0;

protected:
	Application& m_app;
};

class Application
{
public:
	Application();
	int run();
	void quit() { m_window.close(); }
	void changeState(std::unique_ptr<State> next) { m_next = std::move(next); }

	sf::Vector2f toWorld(int x, int y) const { return m_window.mapPixelToCoords({ x, y }); }
	void print(const std::string& message, float centerX, float y, unsigned size, sf::Color color = sf::Color::White);
	ScoreTable& scores() { return m_scores; }

private:
	void letterbox(float width, float height);

	sf::RenderWindow m_window;
	sf::Font m_font;
	ScoreTable m_scores;
	std::unique_ptr<State> m_state, m_next;
};
