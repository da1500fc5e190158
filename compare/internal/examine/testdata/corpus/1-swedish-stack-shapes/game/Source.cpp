#include <ctime>
#include "GameHandler.h"

int main() {
    srand((unsigned)time(NULL));

    GameHandler* handler = new GameHandler();
    handler->Start();
    delete handler;

    return 0;
}
