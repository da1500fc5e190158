// MeteorDefense.cpp : This file contains the 'main' function.
//
#include "stdafx.h"
#include "Game.h"

int main()
{
	_CrtSetDbgFlag(_CRTDBG_ALLOC_MEM_DF | _CRTDBG_LEAK_CHECK_DF);
	srand((unsigned int)time(NULL));

	CGame* pGame = new CGame();
	if (pGame->Init())
		pGame->Run();
	else
		printf("Init failed, is the Data folder missing?\n");

	SAFE_DELETE(pGame);
	return 0;
}
