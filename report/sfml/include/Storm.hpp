#pragma once

#include "Meteorite.hpp"
#include "Random.hpp"
#include "Scene.hpp"

// Decides when meteorites fall, where, and how fast.
class Storm {
public:
    explicit Storm(std::uint64_t seed) : m_random(seed) {}

    void intensify();
    void holdFor(int ticks);
    void update(Scene& sky);

    int level() const { return m_level; }
    int total() const;
    int waiting() const { return m_waiting; }
    bool holding() const { return m_holdTicks > 0; }

private:
    void launch(Scene& sky);
    void send(Scene& sky, Meteorite meteorite);
    Vector randomPoint(double y);
    double vary(double value, double spread);

    Random m_random;
    int m_level = 0;
    int m_waiting = 0;   // meteorites of this level that have yet to appear
    int m_holdTicks = 0; // of calm before the level starts
    int m_gapTicks = 0;  // until the next meteorite
};
