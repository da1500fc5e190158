#pragma once

const int MAX_SCORES = 5;

class Highscore {
public:
	Highscore();
	~Highscore();
	Highscore(const Highscore&) = delete;

	void Insert(int score);
	int GetCount() const { return count; }
	int GetAt(int index) const { return scores[index]; }

private:
	void Save() const;
	int* scores;
	int count;
};
