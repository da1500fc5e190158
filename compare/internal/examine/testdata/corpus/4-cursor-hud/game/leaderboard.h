#pragma once
#include <fstream>

// always five slots, an empty slot is -1
class Leaderboard
{
public:
  int slots[5];

  Leaderboard()
  {
    std::ifstream file("leaderboard.sav", std::ios::binary);
    if (!file.read((char *)slots, sizeof(slots)))
    {
      for (int i = 0; i < 5; i++)
        slots[i] = -1;
    }
  }

  void enter(int score)
  {
    // carry the smaller value downwards, the last one falls off
    for (int i = 0; i < 5; i++)
    {
      if (score > slots[i])
      {
        int temp = slots[i];
        slots[i] = score;
        score = temp;
      }
    }
    std::ofstream file("leaderboard.sav", std::ios::binary);
    file.write((char *)slots, sizeof(slots));
  }
};
