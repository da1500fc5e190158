#include <crtdbg.h>
#include <ctime>
#include "Game.h"

int main()
{
	_CrtSetDbgFlag(_CRTDBG_ALLOC_MEM_DF | _CRTDBG_LEAK_CHECK_DF);
	std::srand(static_cast<unsigned>(std::time(nullptr)));
	Game game;
	return game.run();
}
