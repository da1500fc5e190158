#include "HighScores.hpp"
#include <fstream>

constexpr std::size_t MaxEntries = 5;

HighScores::HighScores(std::string path) : m_path(std::move(path))
{
    std::ifstream in(m_path);
    Entry entry;
    while (m_entries.size() < MaxEntries && in >> entry.name >> entry.score)
        m_entries.push_back(entry);
}

bool HighScores::qualifies(int score) const
{
    return m_entries.size() < MaxEntries || score > m_entries.back().score;
}

void HighScores::add(const std::string& name, int score)
{
    auto it = m_entries.begin();
    while (it != m_entries.end() && it->score >= score)
        ++it;
    m_entries.insert(it, { name, score });
    if (m_entries.size() > MaxEntries)
        m_entries.pop_back();

    std::ofstream out(m_path);
    for (const Entry& entry : m_entries)
        out << entry.name << ' ' << entry.score << '\n';
}

std::string HighScores::toString() const
{
    std::string text;
    for (std::size_t i = 0; i < m_entries.size(); ++i)
        text += std::to_string(i + 1) + ". " + m_entries[i].name + "   " + std::to_string(m_entries[i].score) + "\n";
    return text;
}
