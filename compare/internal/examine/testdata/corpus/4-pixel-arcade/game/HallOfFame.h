#pragma once

struct Record
{
	char initials[4];
	int points;
};

class HallOfFame
{
private:
	Record records[5] = {};
	int count = 0;

public:
	void Load();
	void Save() const;
	int Add(int points);
	int GetCount() const { return count; }
	Record& Get(int index) { return records[index]; }
};
