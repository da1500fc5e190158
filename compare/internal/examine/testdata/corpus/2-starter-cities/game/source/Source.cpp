#include <stdio.h>
#include <time.h>
#include "Highscore.h"
#include "RoundManager.h"

void Write(RenderWindow& window, Font& font, const char* str, int size, float x, float y) {
	Text text(str, font, size);
	text.setPosition(x, y);
	window.draw(text);
}

void FireClosest(Tower* towers[], Vector2f at, Scene& scene) {
	Tower* chosen = nullptr;
	float best = 1000000.0f;
	for (int i = 0; i < 3; i++) {
		float d = distanceBetween(towers[i]->getPosition(), at);
		if (!towers[i]->IsCooling() && d < best) {
			best = d;
			chosen = towers[i];
		}
	}
	if (chosen != nullptr) chosen->Fire(at, scene);
}

int main() {
	srand((unsigned)time(NULL));

	RenderWindow window(VideoMode(WIN_W, WIN_H), "Missile Command - save the cities!", Style::Close);
	window.setFramerateLimit(144);

	Font font;
	font.loadFromFile("resources\\retro.ttf");

	RectangleShape ground(Vector2f((float)WIN_W, WIN_H - HORIZON));
	ground.setPosition(0.0f, HORIZON);
	ground.setFillColor(Color(120, 70, 20));

	Scene scene;
	RoundManager rounds;
	Highscore highscore;

	float cityX[] = { 150, 230, 310, 490, 570, 650 };
	for (float x : cityX) scene.Add(new City(x));

	// the scene deletes these
	Tower* towers[3] = { new Tower(60.0f), new Tower(400.0f), new Tower(740.0f) };
	for (Tower* t : towers) scene.Add(t);

	bool gameOver = false;
	char buffer[80];
	Clock clock;

	while (window.isOpen()) {
		Event event;
		while (window.pollEvent(event)) {
			switch (event.type) {
			case Event::Closed:
				window.close();
				break;
			case Event::KeyPressed:
				if (event.key.code == Keyboard::Escape) window.close();
				break;
			case Event::MouseButtonReleased:
				if (event.mouseButton.button == Mouse::Left && !gameOver)
					FireClosest(towers, Vector2f((float)event.mouseButton.x, (float)event.mouseButton.y), scene);
				break;
			default:
				break;
			}
		}

		float elapsedTime = clock.restart().asSeconds();
		if (!gameOver) {
			rounds.Update(elapsedTime, scene);
			scene.Update(elapsedTime);
			if (scene.lives == 0) {
				gameOver = true;
				highscore.Insert(scene.score);
			}
		}

		window.clear();
		window.draw(ground);
		if (!gameOver) {
			scene.Draw(window);
			if (rounds.InBreak()) {
				sprintf_s(buffer, "Round %d incoming!", rounds.GetRound());
				Write(window, font, buffer, 40, 220, 230);
			}
		}
		else {
			Write(window, font, "GAME OVER", 56, 230, 70);
			sprintf_s(buffer, "Final score: %d", scene.score);
			Write(window, font, buffer, 26, 290, 160);
			Write(window, font, "Hall of fame", 26, 290, 230);
			for (int i = 0; i < highscore.GetCount(); i++) {
				sprintf_s(buffer, "%d) %05d", i + 1, highscore.GetAt(i));
				Write(window, font, buffer, 22, 320, 275.0f + i * 32);
			}
			Write(window, font, "Esc closes the game", 16, 310, 500);
		}
		sprintf_s(buffer, "LIVES %d     SCORE %05d     ROUND %d", scene.lives, scene.score, rounds.GetRound());
		Write(window, font, buffer, 18, 10, 574);
		window.display();
	}
	return 0;
}
