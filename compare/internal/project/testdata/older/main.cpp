// Habits that need C++14, no /permissive-, or Windows. A failed assert names its line.
#include <Graphics.hpp>
#include <windows.h>
#include <SFML/Audio.hpp>
#include <cassert>
#include <conio.h>
#include <direct.h>
#include <io.h>
#include <tchar.h>
#include "C:\Users\student\source\repos\Game\counter.h"
using namespace std;

typedef unsigned char byte;
int size = 1, concept = 2;

struct Tower {
    Tower::Tower(sf::Vector2f& place) : x(place.x) {}
    void Tower::move(sf::Vector2f& step, int times) { x += step.x * times; }
    float x;
};

struct Fort : Tower {
    Fort() : Tower(sf::Vector2f(5, 0)) {}
};

struct Score {
    static constexpr int steps[] = {1, 2};
    static const int first = 1, second = 2;
    Score(int points) : points(points) {}
    Score(Score& other) : points{other.points} {}
    Score operator+(Score& other) { return Score(points + other.points); }
    int points;
};

const int Score::first;

template <typename T>
struct Box {
    std::vector<T> items;
};

template <typename T>
struct Shelf : Box<T> {
    T first() {
        std::vector<T>::iterator start = items.begin();
        return *start;
    }
    void neverUsed() { nothingByThisName(); }
};

size_t length(char* text) { return strlen(text); }
size_t length(std::string& text, sf::Vector2f& unused = sf::Vector2f()) { return text.size(); }

void checkLanguage() {
    Tower tower(sf::Vector2f(1, 0));
    sf::Vector2f& step = sf::Vector2f(1, 0);
    tower.move(step + step, 1 + 1);
    tower.move(const sf::Vector2f(1, 0), 1);
    assert(tower.x == 6 && Fort().x == 5 && make_unique<Tower>(step * 2.f)->x == 2);
    assert(length("ab") == 2 && length(std::string("abc")) == 3);
    Score sum = Score(1) + Score(2);
    assert(sum.points == 3 && Score::steps[size] == *&Score::second && sf::Color::Color(1, 2, 3).g == 2);
    Shelf<byte> shelf;
    shelf.items = {7};
    random_shuffle(shelf.items.begin(), shelf.items.end());
    assert(shelf.first() == *auto_ptr<int>(new int(7)) && std::size(shelf.items) + size == concept);
    assert(++counter == 1 && countElsewhere() == 1);
}

void checkWindows() {
    DWORD before = GetTickCount();
    Sleep(500);
    assert((GetTickCount() - before) / 10 == 50 && max(1, 2.5) == 2.5 && !GetAsyncKeyState(VK_SPACE));
    SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED | FOREGROUND_INTENSITY);
    assert(MessageBox(NULL, L"Again?", _T("Game Over"), MB_YESNO | MB_ICONQUESTION) == IDYES);
    assert(_mkdir("saves") == 0 && _access("saves", 0) == 0 && _access("other", 0) == -1);
    char program[MAX_PATH];
    GetModuleFileNameA(NULL, program, MAX_PATH);
    assert(string(program).find("C:\\Users\\") == 0);
    while (!_kbhit()) {}
    assert(_getch() == 'y');
}

int WINAPI WinMain(_In_ HINSTANCE, _In_opt_ HINSTANCE, _In_ LPSTR arguments, _In_ int) {
    checkLanguage();
    checkWindows();
    cout << arguments << "done";
    return 0;
}
