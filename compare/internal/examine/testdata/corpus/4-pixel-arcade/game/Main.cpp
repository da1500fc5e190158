#include "Arcade.h"
#include <crtdbg.h>
#include <cstdlib>
#include <ctime>

int main()
{
	_CrtSetDbgFlag(_CRTDBG_ALLOC_MEM_DF | _CRTDBG_LEAK_CHECK_DF);
	srand((unsigned)time(0));

	Arcade arcade;
	arcade.Run();
	return 0;
}
