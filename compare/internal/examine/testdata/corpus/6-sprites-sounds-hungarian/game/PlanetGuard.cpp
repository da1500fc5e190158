// PlanetGuard.cpp : This file contains the 'main' function. Program execution begins and ends there.
#include "stdafx.h"
#include "Game.h"

int main()
{
	_CrtSetDbgFlag(_CRTDBG_ALLOC_MEM_DF | _CRTDBG_LEAK_CHECK_DF);
	srand((unsigned)time(NULL));

	CGame* pGame = new CGame();
	if (pGame->Init())
		pGame->Run();
	else
	{
		printf("Missing files in the Assets folder!\n");
		system("pause");
	}
	SAFE_DELETE(pGame);
	return 0;
}
