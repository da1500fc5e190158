#include "ScoreTable.h"
#include <algorithm>
#include <fstream>
#include <sstream>

ScoreTable::ScoreTable(const std::string& path) : m_path(path)
{
	std::ifstream file(path);
	std::string line;
	while (std::getline(file, line))
	{
		// the header has no number in it so it gets skipped like any bad line
		std::istringstream cells(line);
		Row row{};
		if (std::getline(cells, row.name, ',') && cells >> row.score)
			m_rows.push_back(row);
	}
	sortAndTrim();
}

int ScoreTable::insert(int score)
{
	const auto place = std::count_if(m_rows.begin(), m_rows.end(), [score](const Row& r) { return r.score >= score; });
	if (static_cast<std::size_t>(place) >= MaxRows)
		return -1;

	m_rows.push_back({ "PLAYER", score });
	sortAndTrim();
	save();
	return static_cast<int>(place);
}

void ScoreTable::rename(int row, const std::string& name)
{
	m_rows.at(row).name = name.empty() ? "PLAYER" : name;
	save();
}

void ScoreTable::sortAndTrim()
{
	std::stable_sort(m_rows.begin(), m_rows.end(), [](const Row& a, const Row& b) { return a.score > b.score; });
	if (m_rows.size() > MaxRows)
		m_rows.resize(MaxRows);
}

void ScoreTable::save() const
{
	std::ofstream file(m_path);
	file << "name,score\n";
	for (const Row& row : m_rows)
		file << row.name << ',' << row.score << '\n';
}
