#include "TopList.h"
#include "Settings.h"
#include <algorithm>
#include <fstream>
using namespace std;

vector<int> TopList::Read() {
    vector<int> all;
    ifstream file("topplista.txt");
    int points;
    while (file >> points) {
        all.push_back(points);
    }
    return all;
}

void TopList::Add(int points) {
    vector<int> all = Read();
    all.push_back(points);
    sort(all.rbegin(), all.rend());

    ofstream file("topplista.txt");
    for (int i = 0; i < (int)all.size() && i < NR_OF_SCORES; i++) {
        file << all[i] << endl;
    }
}
