#include "GameController.h"
#include <cstdlib>
#include <ctime>

int main() {
    std::srand(static_cast<unsigned int>(std::time(nullptr)));

    GameController* gameController = new GameController();
    gameController->start();
    delete gameController;

    return EXIT_SUCCESS;
}
