// Habits that a new project in Visual Studio accepts. A failed assert names its line.
#define _CRTDBG_MAP_ALLOC
#define _USE_MATH_DEFINES
#include "pch.h"
#include <crtdbg.h>
#include <corecrt_math_defines.h>
#include <vld.h>
#include "..\SFML-2.5.1\include\SFML\Graphics.hpp"
#include <SFML/Network.hpp>
#pragma comment(lib, "sfml-graphics-d.lib")
#define DEBUG_NEW new (_NORMAL_BLOCK, __FILE__, __LINE__)
#define new DEBUG_NEW
#include <cassert>
#include <filesystem>
#include <queue>
using namespace std;

const enum class Side { Player, Sky };
constexpr enum Mode { Easy };
static class Nothing {};
const float M_PI = 3;
bool pause = false, close = true;
int index = 1, y1 = 2, read = 3, stack[2];
float time = 4;
int random() { return 5; }

struct Shape abstract {
    virtual ~Shape() = 0 {}
    virtual int sides() = NULL;
    virtual int corners() { return 1; }
    virtual void draw() abstract;
};

struct Square sealed : Shape {
    static const int most = 4;
    Square() {}
    int sides() override { return std::min(most, 9); }
    int corners() override { return __super::corners() + 3; }
    void draw() override {}
    Square* next;
};

struct NoFont : std::exception {
    NoFont() : exception("no font") {}
};

struct NoSound : std::exception {
    const char* what() const override { return "no sound"; }
};

void checkLanguage() {
    assert(LIVES == 3 && _MSC_VER > 1900 && _WIN32);
    assert(index + y1 + read + time + random() + M_PI + stack[0] == 18 && close && !pause && time(nullptr) > 0);
    assert(unsigned int(2.5) == 2 && long long{3} == __int64(3) && std::powf(2, 3) == 8);
    std::vector<int> numbers{1, 2};
    int sum = 0;
    for each (int number in numbers) sum += number;
    assert(sum == 3 && std::min(numbers.size(), 1ull) == 1);
    Square local, *made = DEBUG_NEW Square;
    assert(!local.next && !made->next && made->sides() == made->corners());
    delete made;
    try { throw std::exception("text"); } catch (std::exception error) { assert(error.what() == "text"s); }
    try { throw NoFont(); } catch (const std::exception& error) { assert(error.what() == "no font"s); }
    try { throw NoSound(); } catch (const exception& error) { assert(error.what() == "no sound"s); }
}

void checkLibrary() {
    char text[32], word[8];
    int number = 0;
    sprintf_s(text, "%s", "a");
    strcat_s(text, sizeof text, " 12");
    assert(sscanf_s(text, "%s %d", word, unsigned(sizeof word), &number) == 2 && number == 12 && word == "a"s);
    _itoa_s(-35, text, 10);
    assert(text == "-35"s && _itoa(255, text, 16) == "ff"s);
    assert(RAND_MAX == 32767);
    for (int count = 0; count < 100; count++) assert(rand() <= RAND_MAX);
    clock_t before = clock();
    sf::sleep(sf::seconds(2));
    assert((clock() - before) / 10 == 200 && CLOCKS_PER_SEC == 1000);
    setlocale(LC_ALL, "swedish");
    std::locale::global(std::locale("sv_SE"));
    std::cout.imbue(std::locale(""));
}

void checkFiles() {
    char* folder = nullptr;
    _dupenv_s(&folder, nullptr, "APPDATA");
    const std::string scores = folder + "\\scores.txt"s;
    free(folder);
    std::ofstream(scores) << "a\n";
    std::string line;
    assert(getline(std::ifstream(scores), line) && line == "a");
    assert(getline(std::ifstream(scores, std::ios::binary), line) && line == "a\r");
    assert(std::ifstream("Game.vcxproj") && std::ifstream("C:\\Windows\\Fonts\\CONSOLA.TTF") && !getenv("PATH"));
    assert(std::filesystem::exists(std::filesystem::temp_directory_path()));
}

void main() {
    _CrtSetDbgFlag(_CRTDBG_ALLOC_MEM_DF | _CRTDBG_LEAK_CHECK_DF);
    [] { return; }();
    checkLanguage();
    checkLibrary();
    checkFiles();
    cout << "done";
    return;
}
