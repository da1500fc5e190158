#pragma once

#include "Canvas.hpp"
#include "Event.hpp"
#include "Extras.hpp"
#include "Scene.hpp"
#include "Storm.hpp"
#include "Tower.hpp"

// One game, from the first meteorite to the last life. It has the rules, and needs no window.
// The same random numbers and the same input give the same battle.
class Battle : public Battlefield {
public:
    static constexpr int startingLives = 3;

    // Random must live for as long as the battle does.
    Battle(Random& random, Extras extras);

    void handleEvent(const Event& event);
    void update(double seconds);

    void blast(Vector center) override;
    void land(Projectile& projectile) override;

    bool over() const { return m_lives == 0; }
    int lives() const { return m_lives; }
    int score() const { return m_score; }
    int round() const { return m_extras.rounds ? m_storm.level() : 1; }
    int meteoritesLeft() const;
    Extras extras() const { return m_extras; }
    const Scene& scene() const { return m_scene; }
    const Storm& storm() const { return m_storm; }

private:
    void buildTowers();
    Tower* towerFor(Vector destination);
    void aimTowers();
    void fire(Vector destination);
    void resolveImpacts();
    void resolveLandings();
    bool roundIsWon() const;
    void beginRound();

    Scene m_scene;
    Storm m_storm;
    Extras m_extras;
    Vector m_cursor{canvasWidth / 2, canvasHeight / 2};
    std::vector<Projectile*> m_landings; // of this update; the scene owns them
    int m_lives = startingLives;
    int m_score = 0;
};
