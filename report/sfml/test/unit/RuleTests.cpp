#include "Check.hpp"

#include "../../replay/GoRandom.hpp"
#include "Battle.hpp"
#include "Clock.hpp"
#include "Explosion.hpp"
#include "GameOver.hpp"
#include "Meteorite.hpp"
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
    GoRandom random(1);
    Battle battle(random, parseExtras("none"));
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
    GoRandom random(1);
    Battle battle(random, Extras());
    const Vector tower = battle.scene().all<Tower>().at(0)->position();
    battle.handleEvent(clickAt(tower));
    const Missile& missile = *battle.scene().all<Missile>().at(0);
    battle.update(secondsPerTick); // it is deleted in the next
    CHECK(missile.position() == tower && !missile.alive());
}

static void lostFocusPausesUntilEscape() {
    const sf::Font font;
    GoRandom random(1);
    Battle battle(random, parseExtras("none"));
    Playing screen(font, battle);
    screen.handleEvent({Event::Kind::FocusLost, {}});
    screen.handleEvent({Event::Kind::FocusLost, {}});
    screen.update(secondsPerTick);
    CHECK(battle.scene().all<Meteorite>().empty());
    screen.handleEvent({Event::Kind::Escape, {}});
    screen.update(secondsPerTick);
    CHECK(!battle.scene().all<Meteorite>().empty());
}

// The starter's loop passes the real length of each frame, and has no frame limit.
static void everyTimerCountsSecondsAtAnyFrameRate() {
    for (const int rate : {30, 144, 2000}) {
        const auto lasts = [rate](double wanted, const auto& goesOn) {
            int frames = 1;
            while (goesOn(1.0 / rate) && frames < 100 * rate) {
                ++frames;
            }
            return std::abs(1.0 * frames / rate - wanted) < 0.05;
        };
        Tower tower({0, 0});
        CHECK(tower.fire({9, 9}, 1) != nullptr && tower.fire({9, 9}, 1) == nullptr);
        CHECK(lasts(1, [&](double seconds) { return tower.update(seconds), !tower.ready(); }));
        Explosion blast({0, 0}, 1);
        CHECK(lasts(0.53, [&](double seconds) { return blast.update(seconds), blast.alive(); }));
        GoRandom random(1);
        Battle battle(random, Extras());
        CHECK(lasts(2, [&](double seconds) {
            battle.update(seconds);
            return battle.storm().holding();
        }));
        const sf::Font font;
        GameOver over(font, {}, {"Exit", Next::Exit});
        CHECK(lasts(1, [&](double seconds) {
            over.update(seconds);
            return over.handleEvent({Event::Kind::Enter, {}}) == Next::Stay;
        }));
        for (int frame = 0; frame < rate / 2; ++frame) {
            battle.update(1.0 / rate);
        }
        CHECK(battle.storm().waiting() >= 3); // one meteorite, or a pair, in half a second
    }
}

static void eachRoundIsAnnouncedAndHasFiveMore() {
    GoRandom random(1);
    Battle battle(random, Extras());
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
    GoRandom random(1);
    Battle battle(random, Extras());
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
        {"lost focus pauses until Escape", lostFocusPausesUntilEscape},
        {"E2, R3: every timer counts seconds", everyTimerCountsSecondsAtAnyFrameRate},
        {"R3, R4: each round is announced and has five more", eachRoundIsAnnouncedAndHasFiveMore},
        {"E13: the last life comes before the round", theLastMeteoriteTakingTheLastLifeIsGameOver},
    };
}
