#include <iostream>
#include "managers/GameManager.h"

int main() {
    try {
        GameManager gameManager;
        gameManager.showMainMenu();
    } catch (const std::exception& e) {
        std::cout << "Exception: " << e.what() << std::endl;
        return 1;
    }
    return 0;
}
