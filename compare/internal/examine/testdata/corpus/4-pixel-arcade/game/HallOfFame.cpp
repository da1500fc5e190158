#include "HallOfFame.h"
#include <fstream>

void HallOfFame::Load()
{
	std::ifstream in("Data\\fame.dat", std::ios::binary);
	count = 0;
	Record r;
	while (count < 5 && in.read((char*)&r, sizeof(Record)))
	{
		r.initials[3] = '\0';
		records[count++] = r;
	}
}

void HallOfFame::Save() const
{
	std::ofstream out("Data\\fame.dat", std::ios::binary);
	out.write((const char*)records, sizeof(Record) * count);
}

// Returns the place in the list, -1 if the score was too low
int HallOfFame::Add(int points)
{
	int place = 0;
	while (place < count && records[place].points >= points)
		place++;
	if (place == 5)
		return -1;

	if (count < 5)
		count++;
	for (int i = count - 1; i > place; i--)
		records[i] = records[i - 1];
	records[place] = Record{ "AAA", points };
	Save();
	return place;
}
