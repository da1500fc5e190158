#pragma once
#include <algorithm>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

class Leaderboard
{
public:
    struct Run { int score = 0; std::string mode; };

    Leaderboard()
    {
        std::ifstream file(Path);
        for (std::string line; std::getline(file, line);)
            if (Run run; std::istringstream(line) >> run.score >> run.mode)
                place(run);
    }

    /// Returns the row the run got (5 = did not make it).
    std::size_t submit(const Run& run)
    {
        const std::size_t row = place(run);
        std::ofstream file(Path);
        for (const auto& [score, mode] : m_runs)
            file << score << '\t' << mode << '\n';
        return row;
    }

    const std::vector<Run>& runs() const { return m_runs; }

private:
    std::size_t place(const Run& run)
    {
        const auto slot = std::ranges::find_if(m_runs, [&](const Run& other) { return other.score < run.score; });
        const auto row = static_cast<std::size_t>(slot - m_runs.begin());
        m_runs.insert(slot, run);
        if (m_runs.size() > 5)
            m_runs.pop_back();
        return row;
    }

    static constexpr const char* Path = "leaderboard.tsv";
    std::vector<Run> m_runs;
};
