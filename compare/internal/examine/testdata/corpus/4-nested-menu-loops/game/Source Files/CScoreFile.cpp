#define _CRT_SECURE_NO_WARNINGS
#include "../Header Files/CScoreFile.h"
#include <cstdio>

std::vector<SEntry> CScoreFile::Read()
{
	std::vector<SEntry> entries;
	FILE* pFile = fopen("scores.csv", "r");
	if (!pFile)
		return entries;

	char szLine[128];
	while (entries.size() < 5 && fgets(szLine, sizeof(szLine), pFile))
	{
		SEntry entry;
		if (sscanf(szLine, "%d,%d", &entry.nScore, &entry.nRound) == 2)
			entries.push_back(entry);
	}
	fclose(pFile);
	return entries;
}

void CScoreFile::Submit(SEntry entry)
{
	std::vector<SEntry> entries = Read();
	size_t i = 0;
	while (i < entries.size() && entries[i].nScore >= entry.nScore)
		i++;
	entries.insert(entries.begin() + i, entry);

	FILE* pFile = fopen("scores.csv", "w");
	if (!pFile)
		return;
	for (i = 0; i < entries.size() && i < 5; i++)
		fprintf(pFile, "%d,%d\n", entries[i].nScore, entries[i].nRound);
	fclose(pFile);
}
