#pragma once
#include <algorithm>
#include <fstream>
#include <functional>
#include <string>
#include <vector>

class HighScoreList
{
public:
	explicit HighScoreList(const std::string& path) : m_path(path)
	{
		std::ifstream in(m_path);
		std::string line;
		while (std::getline(in, line))
		{
			try { insert(std::stoi(line)); }
			catch (const std::exception&) { /* not a number, skip the line */ }
		}
	}

	void submit(int score)
	{
		insert(score);
		std::ofstream out(m_path);
		for (int value : m_scores)
			out << value << '\n';
	}

	const std::vector<int>& getScores() const { return m_scores; }

private:
	void insert(int score)
	{
		m_scores.push_back(score);
		std::sort(m_scores.begin(), m_scores.end(), std::greater<int>());
		if (m_scores.size() > 5)
			m_scores.pop_back();
	}

	std::string m_path;
	std::vector<int> m_scores;
};
