#ifndef TOPLIST_H
#define TOPLIST_H
#include <algorithm>
#include <fstream>
#include <string>
#include <vector>
using namespace std;

//One line per game: points;seconds survived. Can be opened in Excel
class Toplist {
public:
	Toplist() {
		ifstream in("toplist.csv");
		string line;
		while (getline(in, line)) {
			if (line.find(';') != string::npos) lines.push_back(line);
		}
	}

	void add(int points, int seconds) {
		lines.push_back(to_string(points) + ";" + to_string(seconds));
		sort(lines.begin(), lines.end());
		reverse(lines.begin(), lines.end());
		while (lines.size() > 5) lines.pop_back();

		ofstream out("toplist.csv");
		for (int i = 0; i < (int)lines.size(); i++) {
			out << lines[i] << endl;
		}
	}

	string asText() {
		string text = "";
		for (int i = 0; i < (int)lines.size(); i++) {
			size_t cut = lines[i].find(';');
			text += to_string(i + 1) + ")  " + lines[i].substr(0, cut) + " p  (" + lines[i].substr(cut + 1) + " s)\n";
		}
		return text;
	}

private:
	vector<string> lines;
};

#endif
