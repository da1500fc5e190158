#pragma once
#include "StateManager.h"

class State_Menu : public BaseState
{
public:
	using BaseState::BaseState;
	void activate() override { mSelected = 0; }
	void handleEvent(const sf::Event& event) override;
	void draw() override;

private:
	int mSelected = 0;
};

class State_Game : public BaseState
{
public:
	using BaseState::BaseState;
	void handleEvent(const sf::Event& event) override;
	void update(float deltaTime) override;
	void draw() override;
};

class State_Pause : public State_Game
{
public:
	using State_Game::State_Game;
	void handleEvent(const sf::Event& event) override;
	void update(float) override {}
	void draw() override;
};

class State_TopList : public BaseState
{
public:
	using BaseState::BaseState;
	void handleEvent(const sf::Event& event) override;
	void draw() override;
};

class State_GameOver : public State_TopList
{
public:
	using State_TopList::State_TopList;
	void activate() override;
	void draw() override;
};
