#ifndef GAMEHANDLER_H
#define GAMEHANDLER_H
#include <list>
#include <string>
#include "Meteorite.h"
#include "TopList.h"
#include "Tower.h"

class GameHandler {
public:
    GameHandler();
    ~GameHandler();
    void Start();

private:
    enum Mode { MENU, PLAY, DEAD };

    void Input();
    void NewGame();
    void NewRound();
    void Click(float x, float y);
    void Logic();
    void Paint();
    void Print(sf::String str, float x, float y, int size, sf::Color color = sf::Color::White);
    void RemoveAll();

    sf::RenderWindow win;
    sf::Font font;
    Mode mode = MENU;
    Tower towers[NR_OF_TOWERS];
    std::list<Projectile*> things;
    TopList topList;
    std::vector<int> best;
    int life = 3;
    int points = 0;
    int roundNr = 0;
    int showRound = 0;
};

#endif
