#include <cstdlib>
#include <ctime>
#include "Game.hpp"

int main()
{
	srand((unsigned int)time(NULL));
	Engine::Game game(SCREEN_WIDTH, SCREEN_HEIGHT, "Meteor Defense");
	game.Run();
	return EXIT_SUCCESS;
}
