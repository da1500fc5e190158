#define _CRTDBG_MAP_ALLOC
#include <stdlib.h>
#include <crtdbg.h>
#include <iostream>
#include "Application.h"

int main()
{
	_CrtSetDbgFlag(_CRTDBG_ALLOC_MEM_DF | _CRTDBG_LEAK_CHECK_DF);

	Assets assets;
	if (!assets.Load())
	{
		std::cerr << "Missing files in Resources\n";
		system("pause");
		return EXIT_FAILURE;
	}

	Application app(assets);
	app.Run();
	return EXIT_SUCCESS;
}
