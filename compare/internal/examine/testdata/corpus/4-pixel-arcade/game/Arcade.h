#pragma once
#include "HallOfFame.h"
#include "Stage.h"

enum Page { PAGE_TITLE, PAGE_MAIN, PAGE_HELP, PAGE_FAME, PAGE_OPTIONS, PAGE_GAME, PAGE_GAMEOVER };

class Arcade
{
private:
	sf::RenderWindow window;
	Assets assets;
	HallOfFame fame;
	Stage* stage = nullptr;
	Page page = PAGE_TITLE;
	int cursor = 0;
	int finalScore = 0;
	int place = -1;
	int letter = 0;
	bool soundOn = true;

	void OnKey(sf::Keyboard::Key key);
	void ChooseMenuItem();
	void DrawFame(int highlight);
	void Draw();

public:
	Arcade();
	~Arcade();
	void Run();
};
