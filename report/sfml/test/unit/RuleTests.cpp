#include "Check.hpp"

#include "Battle.hpp"
#include "Playing.hpp"

#include <cmath>
#include <type_traits>

static_assert(std::is_abstract_v<Projectile>, "E3");
static_assert(std::is_base_of_v<Projectile, Missile>, "E4");
static_assert(std::is_base_of_v<Projectile, Meteorite>, "E8");
static_assert(std::has_virtual_destructor_v<SceneObject>, "C1");

static Event clickAt(Vector position) {
    return {Event::Kind::LeftClick, position};
}

static void angleBetweenTakesTwoDirections() {
    CHECK(std::abs(angleBetween({0, -1}, {1, 0}) - 90) < 1e-9);
    CHECK(std::abs(angleBetween({1, 0}, {0, -1}) + 90) < 1e-9);
    CHECK(std::abs(rotation({-3, 3}) - 135) < 1e-9);
}

static void aCooldownStopsInAPause() {
    const sf::Font font;
    Battle battle(1, parseExtras("none"));
    Playing screen(font, battle);
    const Tower& tower = *battle.scene().all<Tower>().at(0);
    screen.handleEvent(clickAt({100, 100}));
    screen.handleEvent({Event::Kind::Escape, {}});
    for (int tick = 0; tick < 10 * ticksPerSecond; ++tick) {
        screen.update(secondsPerTick);
    }
    screen.handleEvent({Event::Kind::Escape, {}});
    for (int tick = 0; tick < ticksPerSecond; ++tick) {
        CHECK(!tower.ready());
        screen.update(secondsPerTick);
    }
    CHECK(tower.ready());
}

static void aClickOnATowerExplodesThere() {
    Battle battle(1, Extras());
    const Vector tower = battle.scene().all<Tower>().at(0)->position();
    battle.handleEvent(clickAt(tower));
    const Missile& missile = *battle.scene().all<Missile>().at(0);
    battle.update(secondsPerTick);
    CHECK(missile.position() == tower && !missile.alive());
}

static void theDeadAreReusedAsTheirOwnTypeOnly() {
    Scene scene;
    scene.spawn(Missile({0, 0}, {9, 9}, 1));
    Projectile* first = scene.all<Projectile>().at(0);
    first->destroy();
    scene.update(secondsPerTick);
    scene.spawn(Meteorite({1, 1}, {9, 9}, 1));
    scene.spawn(Missile({2, 2}, {9, 9}, 1));
    CHECK(scene.all<Meteorite>().size() == 1 && scene.all<Projectile>().at(1) == first);
    CHECK(first->alive() && first->position() == Vector(2, 2));
}

static void eachRoundIsAnnouncedAndHasFiveMore() {
    Battle battle(1, Extras());
    for (int round = 1; round <= 3; ++round) {
        CHECK(battle.round() == round && battle.meteoritesLeft() == 5 * round);
        CHECK(battle.storm().holding());
        while (battle.round() == round && !battle.over()) {
            for (const Meteorite* meteorite : battle.scene().all<Meteorite>()) {
                battle.blast(meteorite->position());
            }
            battle.update(secondsPerTick);
        }
    }
}

static void theLastMeteoriteTakingTheLastLifeIsGameOver() {
    Battle battle(1, Extras());
    while (!battle.over()) {
        const std::vector<Meteorite*> falling = battle.scene().all<Meteorite>();
        if (!falling.empty() && battle.meteoritesLeft() > Battle::startingLives) {
            falling[0]->destroy();
        }
        battle.update(secondsPerTick);
    }
    CHECK(battle.meteoritesLeft() == 0 && battle.round() == 1);
}

std::vector<Test> ruleTests() {
    return {
        {"angleBetween takes two directions", angleBetweenTakesTwoDirections},
        {"E2: a cooldown stops in a pause", aCooldownStopsInAPause},
        {"C2: a click on a tower explodes there", aClickOnATowerExplodesThere},
        {"E6, E10: the dead are reused as their own type only", theDeadAreReusedAsTheirOwnTypeOnly},
        {"R3, R4: each round is announced and has five more", eachRoundIsAnnouncedAndHasFiveMore},
        {"E13: the last life comes before the round", theLastMeteoriteTakingTheLastLifeIsGameOver},
    };
}
