#include "Missile.hpp"

#include "Game.hpp"

void Missile::impact(Game& game) {
    game.blast(getPosition());
}
