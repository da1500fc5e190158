#ifndef HIGHSCORELIST_H
#define HIGHSCORELIST_H
#include <fstream>
#include <string>

// File: first the number of entries, then name and points on one row each
class HighScoreList
{
private:
	static const int CAPACITY = 5;
	std::string names[CAPACITY];
	int points[CAPACITY]{};
	int count = 0;
public:
	int getCount() const { return this->count; }
	std::string getName(int index) const { return this->names[index]; }
	int getPoints(int index) const { return this->points[index]; }
	bool qualifies(int score) const { return this->count < CAPACITY || score > this->points[CAPACITY - 1]; }

	void insert(const std::string& name, int score)
	{
		if (!this->qualifies(score))
			return;
		if (this->count < CAPACITY)
			this->count++;
		int i = this->count - 1;
		for (; i > 0 && this->points[i - 1] < score; i--)
		{
			this->names[i] = this->names[i - 1];
			this->points[i] = this->points[i - 1];
		}
		this->names[i] = name;
		this->points[i] = score;
	}

	void readFromFile()
	{
		std::ifstream in("topplista.txt");
		int nrOfEntries = 0;
		in >> nrOfEntries;
		std::string name;
		int score = 0;
		for (int i = 0; i < nrOfEntries && in >> name >> score; i++)
			this->insert(name, score);
	}

	void saveToFile() const
	{
		std::ofstream out("topplista.txt");
		out << this->count << std::endl;
		for (int i = 0; i < this->count; i++)
			out << this->names[i] << std::endl << this->points[i] << std::endl;
	}
};

#endif
