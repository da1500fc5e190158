#include "../Header Files/CGame.h"
#include <cstdlib>
#include <ctime>

int main()
{
	srand(static_cast<unsigned>(time(nullptr)));
	CGame game;
	game.MainMenu();
	return 0;
}
