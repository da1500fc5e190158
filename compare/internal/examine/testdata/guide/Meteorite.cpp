#include "Meteorite.hpp"

#include "Game.hpp"

void Meteorite::impact(Game& game) {
    game.loseLife();
}
