#pragma once
#include "Application.h"

class MenuState : public State
{
public:
	using State::State;
	void handleEvent(const sf::Event& event) override;
	void render(sf::RenderTarget& target) override;

private:
	bool m_playSelected = true;
};

class GameOverState : public State
{
public:
	GameOverState(Application& app, int score) : State(app), m_score(score), m_row(app.scores().insert(score)) {}
	void handleEvent(const sf::Event& event) override;
	void render(sf::RenderTarget& target) override;

private:
	int m_score;
	int m_row;
	std::string m_name;
};
