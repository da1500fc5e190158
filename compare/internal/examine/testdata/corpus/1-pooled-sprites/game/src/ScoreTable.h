#pragma once
#include <fstream>
#include <utility>

class ScoreTable
{
public:
	static const int Size = 5;

	ScoreTable()
	{
		std::ifstream in("scores.dat");
		while (mCount < Size && in >> mScores[mCount])
			mCount++;
	}

	void Submit(int score)
	{
		// the last slot is a spare for the newcomer
		mScores[mCount] = score;
		for (int i = mCount; i > 0 && mScores[i] > mScores[i - 1]; i--)
			std::swap(mScores[i], mScores[i - 1]);
		if (mCount < Size)
			mCount++;

		std::ofstream out("scores.dat");
		for (int i = 0; i < mCount; i++)
			out << mScores[i] << " ";
	}

	int Count() const { return mCount; }
	int At(int i) const { return mScores[i]; }

private:
	int mScores[Size + 1] = {};
	int mCount = 0;
};
