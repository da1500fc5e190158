#include "Storm.hpp"

#include "Canvas.hpp"
#include "Clock.hpp"
#include "Meteorite.hpp"

#include <cmath>

// What makes each level harder than the last.
constexpr int meteoritesPerLevel = 5;
constexpr double baseSpeed = 62; // canvas units a second
constexpr double speedPerLevel = 13;
constexpr double baseSeconds = 10; // the time over which a level's meteorites are spread
constexpr double secondsPerLevel = 1.6;

// How one meteorite differs from the next.
constexpr double speedSpread = 0.15;     // a share of the level's speed
constexpr double gapSpread = 0.5;        // a share of the level's gap
constexpr double companionChance = 0.25; // of flying beside the one before, for a double kill
constexpr double companionOffset = 48;
constexpr double sideMargin = 40; // both ends of a flight stay this far from the sides
constexpr double entryLevel = -20;

// Returns a point next to the given one, on the side where there is room.
static Vector beside(Vector point) {
    const Vector middle(canvasWidth / 2, point.y);
    return point + normalize(middle - point) * companionOffset;
}

void Storm::intensify() {
    ++m_level;
    m_waiting = total();
}

void Storm::holdFor(double seconds) {
    m_hold.add(seconds);
    m_gap.reset();
}

int Storm::total() const {
    return meteoritesPerLevel * m_level;
}

void Storm::update(double seconds, Scene& sky) {
    if (m_hold.running()) {
        m_hold.update(seconds);
    } else if (m_gap.running()) {
        m_gap.update(seconds);
    } else if (m_waiting > 0) {
        launch(sky);
    }
}

// Sends one meteorite, and sometimes a companion beside it. Each random number has a statement of
// its own, because C++ may evaluate the arguments of a call in any order.
void Storm::launch(Scene& sky) {
    const Vector from = randomPoint(entryLevel);
    const Vector to = randomPoint(groundLevel);
    const double speed = vary(baseSpeed + speedPerLevel * m_level, speedSpread);
    send(sky, from, to, speed);
    if (m_waiting > 0 && m_random.next() < companionChance) {
        send(sky, beside(from), beside(to), speed);
    }
}

void Storm::send(Scene& sky, Vector from, Vector to, double speed) {
    sky.add(std::make_unique<Meteorite>(from, to, speed));
    --m_waiting;
    const double gap = (baseSeconds + secondsPerLevel * m_level) / total();
    // The gap is rounded down to whole ticks, only because the Go version's is.
    m_gap.add(std::floor(vary(gap, gapSpread) * ticksPerSecond) * secondsPerTick);
}

Vector Storm::randomPoint(double y) {
    return {sideMargin + m_random.next() * (canvasWidth - 2 * sideMargin), y};
}

// Returns value, changed at random by up to the given share of itself.
double Storm::vary(double value, double spread) {
    return value * (1 + spread * (2 * m_random.next() - 1));
}
