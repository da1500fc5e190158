#pragma once

#include <SFML/Graphics.hpp>
#include <memory>
#include <stack>

namespace Engine
{
	class State
	{
	public:
		virtual ~State() { }
		virtual void Init() = 0;
		virtual void HandleInput(const sf::Event& event) = 0;
		virtual void Update(float dt) = 0;
		virtual void Draw() = 0;
	};

	typedef std::unique_ptr<State> StateRef;

	class StateMachine
	{
	public:
		void AddState(StateRef newState, bool isReplacing = true)
		{
			_newState = std::move(newState);
			_isReplacing = isReplacing;
		}

		void ProcessStateChanges()
		{
			if (!_newState)
				return;
			if (_isReplacing && !_states.empty())
				_states.pop();
			_states.push(std::move(_newState));
			_states.top()->Init();
		}

		bool IsChanging() const { return _newState != nullptr; }
		StateRef& GetActiveState() { return _states.top(); }

	private:
		std::stack<StateRef> _states;
		StateRef _newState;
		bool _isReplacing = true;
	};
}
