#include "GameHandler.h"
using namespace std;

GameHandler::GameHandler() {
    win.create(sf::VideoMode(SCREEN_W, SCREEN_H), "Meteoritregn", sf::Style::Titlebar | sf::Style::Close);
    win.setFramerateLimit(60);
    font.loadFromFile("Fonts/Calibri.ttf");
}

GameHandler::~GameHandler() {
    RemoveAll();
}

void GameHandler::RemoveAll() {
    while (!things.empty()) {
        delete things.front();
        things.pop_front();
    }
}

void GameHandler::Start() {
    while (win.isOpen()) {
        Input();
        if (mode == PLAY) Logic();
        Paint();
    }
}

void GameHandler::Input() {
    sf::Event e;
    while (win.pollEvent(e)) {
        switch (e.type) {
        case sf::Event::Closed:
            win.close();
            break;
        case sf::Event::KeyPressed:
            if (mode == MENU && e.key.code == sf::Keyboard::Num1) NewGame();
            else if (mode == MENU && e.key.code == sf::Keyboard::Num2) win.close();
            else if (mode == DEAD && e.key.code == sf::Keyboard::Space) mode = MENU;
            break;
        case sf::Event::MouseButtonPressed:
            if (mode == PLAY && e.mouseButton.button == sf::Mouse::Left) {
                sf::Vector2i mouse = sf::Mouse::getPosition(win);
                Click((float)mouse.x, (float)mouse.y);
            }
            break;
        default:
            break;
        }
    }
}

void GameHandler::NewGame() {
    RemoveAll();
    for (int i = 0; i < NR_OF_TOWERS; i++) {
        towers[i].Place(172.0f + 340 * i);
    }
    life = 3;
    points = 0;
    roundNr = 0;
    mode = PLAY;
    NewRound();
}

void GameHandler::NewRound() {
    roundNr++;
    showRound = 130;
    for (int i = 0; i < roundNr * 5; i++) {
        things.push_back(new Meteorite(-180.0f - i * 120 - rand() % 40));
    }
}

void GameHandler::Click(float x, float y) {
    int closest = 0;
    for (int i = 1; i < NR_OF_TOWERS; i++) {
        if (towers[i].Distance(x, y) < towers[closest].Distance(x, y)) {
            closest = i;
        }
    }
    if (towers[closest].CanShoot()) {
        things.push_back(towers[closest].Shoot(x, y));
    }
}

void GameHandler::Logic() {
    if (showRound > 0) showRound--;
    for (int i = 0; i < NR_OF_TOWERS; i++) {
        towers[i].Tick();
    }

    for (Projectile* p : things) {
        if (p->remove || !p->Move()) continue;

        p->remove = true;
        if (p->GetKind() == METEORITE) {
            life--;
            continue;
        }
        for (Projectile* other : things) {
            if (other->GetKind() == METEORITE && !other->remove &&
                hypot(other->GetX() - p->GetX(), other->GetY() - p->GetY()) < EXPLOSION_SIZE) {
                other->remove = true;
                points += 10 * roundNr;
            }
        }
    }

    int meteoritesLeft = 0;
    auto it = things.begin();
    while (it != things.end()) {
        if ((*it)->remove) {
            delete *it;
            it = things.erase(it);
        }
        else {
            if ((*it)->GetKind() == METEORITE) meteoritesLeft++;
            it++;
        }
    }

    if (life <= 0) {
        mode = DEAD;
        best = topList.Read();
        topList.Add(points);
    }
    else if (meteoritesLeft == 0) {
        NewRound();
    }
}

void GameHandler::Print(sf::String str, float x, float y, int size, sf::Color color) {
    sf::Text text(str, font, size);
    text.setPosition(x, y);
    text.setFillColor(color);
    win.draw(text);
}

void GameHandler::Paint() {
    win.clear(sf::Color(15, 20, 45));

    if (mode == MENU) {
        Print("METEORITREGN", 290, 160, 64, sf::Color::Yellow);
        Print("1. Starta spelet", 400, 340, 34);
        Print("2. Avsluta", 400, 400, 34);
    }
    else if (mode == PLAY) {
        sf::RectangleShape grass(sf::Vector2f(SCREEN_W, SCREEN_H - GROUND));
        grass.setPosition(0, GROUND);
        grass.setFillColor(sf::Color(40, 90, 40));
        win.draw(grass);

        for (int i = 0; i < NR_OF_TOWERS; i++) {
            towers[i].Draw(win);
        }
        for (Projectile* p : things) {
            p->Draw(win);
        }

        Print("Liv:", 20, 10, 26);
        Print(to_string(life), 120, 10, 26, sf::Color::Red);
        Print(L"Poäng:", 20, 44, 26);
        Print(to_string(points), 120, 44, 26, sf::Color::Yellow);
        if (showRound > 0) {
            Print(L"Omgång " + to_wstring(roundNr), 370, 300, 64);
        }
    }
    else {
        Print("GAME OVER", 340, 90, 64, sf::Color::Red);
        Print(L"Din poäng:", 390, 200, 30);
        Print(to_string(points), 570, 200, 30, sf::Color::Yellow);
        Print("Topplista", 390, 280, 36);
        for (int i = 0; i < (int)best.size() && i < NR_OF_SCORES; i++) {
            Print(to_string(i + 1) + ".", 390, 340.0f + 42 * i, 28);
            Print(to_string(best[i]), 450, 340.0f + 42 * i, 28);
        }
        Print(L"Tryck på mellanslag för att gå till menyn", 280, 630, 26);
    }

    win.display();
}
