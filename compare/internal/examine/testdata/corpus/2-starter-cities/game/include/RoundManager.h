#pragma once
#include <stdlib.h>
#include "Objects.h"

class RoundManager {
public:
	int GetRound() const { return round; }
	bool InBreak() const { return breakLeft > 0.0f; }

	void Update(float elapsedTime, Scene& scene) {
		if (InBreak()) {
			breakLeft -= elapsedTime;
			return;
		}

		nextSpawn -= elapsedTime;
		if (sent < total && nextSpawn <= 0.0f) {
			Vector2f from((float)(rand() % WIN_W), 0.0f);
			Vector2f to((float)(20 + rand() % (WIN_W - 40)), HORIZON);
			scene.Add(new Meteorite(from, to, 50.0f + rand() % 25));
			sent++;
			nextSpawn = 2.0f;
		}

		if (scene.kills >= total) {
			round++;
			total += 5;
			sent = 0;
			scene.kills = 0;
			breakLeft = 3.0f;
		}
	}

private:
	int round = 1;
	int total = 5;
	int sent = 0;
	float nextSpawn = 0.0f;
	float breakLeft = 3.0f;
};
