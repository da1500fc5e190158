#pragma once
#include <algorithm>
#include <fstream>
#include <string>
#include <vector>

class HighScores
{
public:
	struct Entry { std::string initials; int score = 0; };

	HighScores()
	{
		std::ifstream in(FILE_NAME);
		Entry entry;
		while (in >> entry.initials >> entry.score)
			insert(entry);
	}

	// Returns the place in the list, or -1 if the score was too low
	int insert(const Entry& entry)
	{
		int place = 0;
		while (place < (int)mEntries.size() && mEntries[place].score >= entry.score)
			++place;
		if (place >= MAX_ENTRIES)
			return -1;
		mEntries.insert(mEntries.begin() + place, entry);
		if ((int)mEntries.size() > MAX_ENTRIES)
			mEntries.pop_back();
		return place;
	}

	void save() const
	{
		std::ofstream out(FILE_NAME);
		for (const Entry& entry : mEntries)
			out << entry.initials << ' ' << entry.score << '\n';
	}

	void rename(int place, const std::string& initials) { mEntries[place].initials = initials; }
	const std::vector<Entry>& entries() const { return mEntries; }

private:
	static constexpr int MAX_ENTRIES = 5;
	static constexpr const char* FILE_NAME = "highscores.txt";
	std::vector<Entry> mEntries;
};
