#pragma once
#include <map>
#include <memory>
#include "TopList.h"
#include "World.h"

enum class StateType { Menu, Game, Pause, GameOver, TopList };

class StateManager;

struct SharedContext
{
	sf::RenderWindow window;
	sf::Font font;
	World world;
	TopList topList;
};

class BaseState
{
public:
	BaseState(StateManager& manager, SharedContext& context) : mManager(manager), mContext(context) {}
	virtual ~BaseState() = default;

	virtual void activate() {}
	virtual void handleEvent(const sf::Event& event) = 0;
	virtual void update(float) {}
	virtual void draw() = 0;

protected:
	void write(const sf::String& string, float x, float y, unsigned size, sf::Color color = sf::Color::White);
	void writeTopList(float y);

	StateManager& mManager;
	SharedContext& mContext;
};

class StateManager
{
public:
	explicit StateManager(SharedContext& context) : mContext(context) {}

	template <class T>
	void registerState(StateType type) { mStates[type] = std::make_unique<T>(*this, mContext); }

	void switchTo(StateType type)
	{
		mCurrent = mStates.at(type).get();
		mCurrent->activate();
	}

	BaseState& current() { return *mCurrent; }

private:
	SharedContext& mContext;
	std::map<StateType, std::unique_ptr<BaseState>> mStates;
	BaseState* mCurrent = nullptr;
};
