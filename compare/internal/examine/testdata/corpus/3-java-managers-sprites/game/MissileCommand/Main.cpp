#include "GameManager.h"

int main(int argc, char* argv[]) {
    GameManager gameManager;
    gameManager.start();
    return 0;
}
