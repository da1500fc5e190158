#include "GameManager.hpp"

int main()
{
    GameManager manager;
    manager.Loop();
    return 0;
}
