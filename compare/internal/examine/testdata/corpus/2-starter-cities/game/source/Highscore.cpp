#include "highscore.h"
#include <fstream>

using namespace std;

// The file starts with how many scores there are
Highscore::Highscore() {
	scores = new int[MAX_SCORES];
	count = 0;

	ifstream file("scores.dat");
	int stored = 0;
	file >> stored;
	while (count < stored && count < MAX_SCORES && file >> scores[count]) {
		count++;
	}
}

Highscore::~Highscore() {
	delete[] scores;
}

void Highscore::Insert(int score) {
	int place = 0;
	while (place < count && scores[place] >= score) place++;
	if (place == MAX_SCORES) return;

	for (int i = count; i > place; i--) {
		scores[i] = scores[i - 1];
	}
	scores[place] = score;
	if (count < MAX_SCORES) count++;
	Save();
}

void Highscore::Save() const {
	ofstream file("scores.dat");
	file << count << endl;
	for (int i = 0; i < count; i++) {
		file << scores[i] << endl;
	}
}
