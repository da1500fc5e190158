#include "Playback.hpp"

#include "Clock.hpp"

#include <algorithm>
#include <stdexcept>

constexpr std::int64_t defaultTickLimit = 1'000'000;

// A recording of an unfinished game stops where it was left. One of a finished game plays on to
// the real end, wherever edits have moved that.
static std::int64_t lastTickOf(const Replay& replay, std::optional<std::int64_t> limit) {
    if (!replay.result) {
        return limit.value_or(defaultTickLimit);
    }
    const std::int64_t recorded = replay.result->ticks;
    const std::int64_t last = limit.value_or(std::max(defaultTickLimit, recorded));
    const bool wasOver = joinWords(replay.result->facts).find("over=true") != std::string::npos;
    return wasOver ? last : std::min(last, recorded);
}

Playback::Playback(Replay replay, std::optional<std::int64_t> tickLimit)
    : m_replay(std::move(replay)), m_random(m_replay.seed), m_battle(m_random, m_replay.extras),
      m_lastTick(lastTickOf(m_replay, tickLimit)) {}

bool Playback::finished() const {
    return m_battle.over() || m_ticks >= m_lastTick;
}

void Playback::step() {
    while (m_played < m_replay.inputs.size() && m_replay.inputs[m_played].tick <= m_ticks) {
        m_battle.handleEvent(m_replay.inputs[m_played].event);
        ++m_played;
    }
    m_battle.update(secondsPerTick);
    ++m_ticks;
}

std::string Playback::line() const {
    return "game=missile-command seed=" + std::to_string(m_replay.seed) +
           " ticks=" + std::to_string(m_ticks) + " " + facts();
}

std::string Playback::facts() const {
    return std::string(m_battle.over() ? "over=true" : "over=false") +
           " score=" + std::to_string(m_battle.score()) +
           " lives=" + std::to_string(m_battle.lives()) +
           " round=" + std::to_string(m_battle.round());
}

void Playback::checkResult() const {
    if (!m_replay.result || (!m_battle.over() && m_ticks < m_replay.result->ticks)) {
        return;
    }
    const Replay::Result& recorded = *m_replay.result;
    const std::vector<std::string> reached = splitWords(facts());
    const auto isReached = [&reached](const std::string& fact) {
        return std::count(reached.begin(), reached.end(), fact) > 0;
    };
    if (recorded.ticks != m_ticks ||
        !std::all_of(recorded.facts.begin(), recorded.facts.end(), isReached)) {
        throw std::runtime_error("it no longer reaches its recorded result: ticks=" +
                                 std::to_string(recorded.ticks) + " " + joinWords(recorded.facts));
    }
}
