#pragma once

#include "MathUtil.hpp"
#include "Random.hpp"
#include "Scene.hpp"
#include "Timer.hpp"

// Decides when meteorites fall, where, and how fast.
class Storm {
public:
    explicit Storm(Random& random) : m_random(random) {}

    void intensify();
    void holdFor(double seconds);
    void update(double seconds, Scene& sky);

    int level() const { return m_level; }
    int total() const;
    int waiting() const { return m_waiting; }
    bool holding() const { return m_hold.running(); }

private:
    void launch(Scene& sky);
    void send(Scene& sky, Vector from, Vector to, double speed);
    Vector randomPoint(double y);
    double vary(double value, double spread);

    Random& m_random;
    int m_level = 0;
    int m_waiting = 0; // meteorites of this level that have yet to appear
    Timer m_hold;      // the calm before the level starts
    Timer m_gap;       // until the next meteorite
};
