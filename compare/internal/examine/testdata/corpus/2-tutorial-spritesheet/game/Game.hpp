#pragma once

#include "AssetManager.hpp"
#include "DEFINITIONS.hpp"
#include "StateMachine.hpp"

namespace Engine
{
	struct GameData
	{
		sf::RenderWindow window;
		AssetManager assets;
		StateMachine machine;
	};

	// Was a shared_ptr in the video but that gave memory leaks
	typedef GameData* GameDataRef;

	class Game
	{
	public:
		Game(int width, int height, std::string title);
		void Run();

	private:
		const float dt = 1.0f / 60.0f;
		sf::Clock _clock;
		GameData _data;
	};
}
