#pragma once
#include <vector>

struct SEntry
{
	int nScore;
	int nRound;
};

class CScoreFile
{
public:
	static std::vector<SEntry> Read();
	static void Submit(SEntry entry);
};
