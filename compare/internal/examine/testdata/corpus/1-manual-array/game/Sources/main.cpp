#include "../Headers/Game.h"
#include <crtdbg.h>
#include <cstdlib>
#include <ctime>

int main()
{
    _CrtSetDbgFlag(_CRTDBG_ALLOC_MEM_DF | _CRTDBG_LEAK_CHECK_DF);
    srand(static_cast<unsigned>(time(nullptr)));

    Game game;
    game.play();
    return 0;
}
