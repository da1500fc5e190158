#pragma once
#include <ctime>
#include <fstream>
#include <functional>
#include <map>
#include <sstream>
#include <string>

class TopList
{
public:
	using Rows = std::multimap<int, std::string, std::greater<int>>;

	TopList()
	{
		std::ifstream file("topplista.txt");
		std::string line;
		while (std::getline(file, line))
		{
			std::istringstream stream(line);
			std::string date;
			int score = 0;
			if (std::getline(stream, date, ';') && stream >> score)
				keep(score, date);
		}
	}

	void add(int score)
	{
		std::time_t now = std::time(nullptr);
		std::tm local{};
		localtime_s(&local, &now);
		char date[16];
		std::strftime(date, sizeof date, "%Y-%m-%d", &local);
		keep(score, date);

		std::ofstream file("topplista.txt", std::ios::trunc);
		for (const auto& row : mRows)
			file << row.second << ';' << row.first << '\n';
	}

	const Rows& rows() const { return mRows; }

private:
	void keep(int score, const std::string& date)
	{
		mRows.emplace(score, date);
		if (mRows.size() > 5)
			mRows.erase(std::prev(mRows.end()));
	}

	Rows mRows;
};
