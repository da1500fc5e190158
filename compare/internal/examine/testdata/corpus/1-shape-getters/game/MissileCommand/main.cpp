#include <crtdbg.h>
#include <cstdlib>
#include <ctime>
#include "Game.h"

int main()
{
	_CrtSetDbgFlag(_CRTDBG_ALLOC_MEM_DF | _CRTDBG_LEAK_CHECK_DF);
	srand((unsigned int)time(0));

	Game game;
	game.run();

	return 0;
}
