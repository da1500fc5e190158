#include "Screens.h"
#include "Toplist.h"
#include <iostream>

Screen::Screen(int width, int height, string title) {
	win = new sf::RenderWindow(sf::VideoMode(width, height), title, sf::Style::Close);
	win->setFramerateLimit(60);
	if (!font.loadFromFile("calibri.ttf")) cout << "no font!!" << endl;
}

Screen::~Screen() {
	delete win;
}

void Screen::write(string s, float x, float y, int size, sf::Color color) {
	sf::Text t;
	t.setFont(font);
	t.setString(s);
	t.setCharacterSize(size);
	t.setFillColor(color);
	t.setPosition(x, y);
	win->draw(t);
}

void Screen::drawButton(sf::IntRect area, string caption) {
	sf::RectangleShape r(sf::Vector2f((float)area.width, (float)area.height));
	r.setPosition((float)area.left, (float)area.top);
	if (area.contains(sf::Mouse::getPosition(*win))) r.setFillColor(sf::Color(200, 220, 255));
	else r.setFillColor(sf::Color(200, 200, 200));
	win->draw(r);
	write(caption, area.left + 20.f, area.top + 8.f, 26, sf::Color::Black);
}

bool Screen::clicked(sf::Event& ev, sf::IntRect area) {
	return ev.type == sf::Event::MouseButtonPressed && ev.mouseButton.button == sf::Mouse::Left
		&& area.contains(ev.mouseButton.x, ev.mouseButton.y);
}

// ---------------- MENU ----------------

MenuScreen::MenuScreen() : Screen(400, 320, "Meny") {}

void MenuScreen::open() {
	sf::IntRect playButton(100, 120, 200, 50);
	sf::IntRect quitButton(100, 200, 200, 50);
	bool play = false;

	while (win->isOpen()) {
		win->clear(sf::Color(40, 40, 40));
		write("Missile Command", 55, 35, 34, sf::Color::White);
		drawButton(playButton, "Spela");
		drawButton(quitButton, "Avsluta");
		win->display();

		sf::Event ev;
		while (win->pollEvent(ev)) {
			if (clicked(ev, playButton)) {
				play = true;
				win->close();
			}
			if (ev.type == sf::Event::Closed || clicked(ev, quitButton)) win->close();
		}
	}

	if (play) {
		GameScreen game;
		game.open();
	}
}

// ---------------- GAME ----------------

GameScreen::GameScreen() : Screen(1000, 650, "Missile Command") {
	towers[0] = new Tower(170);
	towers[1] = new Tower(500);
	towers[2] = new Tower(830);
	hp = 3;
	points = 0;
}

GameScreen::~GameScreen() {
	for (int i = 0; i < 3; i++) delete towers[i];
	for (int i = 0; i < (int)things.size(); i++) delete things[i];
}

void GameScreen::shoot(sf::Vector2f target) {
	Tower* best = NULL;
	float shortest = 99999;
	for (int i = 0; i < 3; i++) {
		float d = dist(towers[i]->top(), target);
		if (towers[i]->isCold() && d < shortest) {
			shortest = d;
			best = towers[i];
		}
	}
	if (best != NULL) things.push_back(best->fire(target));
}

void GameScreen::moveEverything(float time) {
	for (int i = 0; i < (int)things.size(); i++) {
		if (things[i]->removeMe) continue;
		things[i]->fly(time);
		if (!things[i]->finished()) continue;

		things[i]->removeMe = true;
		if (things[i]->getType() == 'M') {
			hp--;
			continue;
		}

		sf::CircleShape bang(55);
		bang.setOrigin(55, 55);
		bang.setPosition(things[i]->where());
		bang.setFillColor(sf::Color(255, 128, 0, 200));
		bangs.push_back(bang);

		for (int j = 0; j < (int)things.size(); j++) {
			if (things[j]->getType() == 'M' && !things[j]->removeMe && dist(things[i]->where(), things[j]->where()) < 55) {
				things[j]->removeMe = true;
				points += 20;
			}
		}
	}

	for (int i = 0; i < (int)things.size(); i++) {
		if (things[i]->removeMe) {
			delete things[i];
			things.erase(things.begin() + i);
			i--;
		}
	}

	for (int i = 0; i < (int)bangs.size(); i++) bangs[i].scale(0.9f, 0.9f);
	if (bangs.size() > 0 && bangs[0].getScale().x < 0.1f) bangs.erase(bangs.begin());
}

void GameScreen::drawEverything() {
	win->clear();
	sf::RectangleShape ground(sf::Vector2f(1000, 50));
	ground.setPosition(0, 600);
	ground.setFillColor(sf::Color(0, 110, 0));
	win->draw(ground);

	for (int i = 0; i < 3; i++) towers[i]->show(win);
	for (int i = 0; i < (int)things.size(); i++) things[i]->show(win);
	for (int i = 0; i < (int)bangs.size(); i++) win->draw(bangs[i]);

	write("Liv: " + to_string(hp) + "/3   |   Resultat: " + to_string(points), 15, 608, 24, sf::Color::White);
	win->display();
}

void GameScreen::open() {
	sf::Clock frame, total, spawn;

	while (win->isOpen() && hp > 0) {
		drawEverything();

		sf::Event ev;
		while (win->pollEvent(ev)) {
			if (ev.type == sf::Event::Closed) win->close();
			if (clicked(ev, sf::IntRect(0, 0, 1000, 650))) shoot(sf::Vector2f((float)ev.mouseButton.x, (float)ev.mouseButton.y));
		}

		//gets harder the longer you survive
		if (spawn.getElapsedTime().asSeconds() > 1.7f) {
			things.push_back(new Meteorite(75 + total.getElapsedTime().asSeconds()));
			spawn.restart();
		}
		moveEverything(frame.restart().asSeconds());
	}
	win->close();

	if (hp <= 0) {
		ResultScreen result(points, (int)total.getElapsedTime().asSeconds());
		result.open();
	}
}

// ---------------- RESULT ----------------

ResultScreen::ResultScreen(int points, int seconds) : Screen(440, 480, "Resultat") {
	this->points = points;
	Toplist toplist;
	toplist.add(points, seconds);
	list = toplist.asText();
}

void ResultScreen::open() {
	sf::IntRect okButton(110, 400, 220, 50);
	bool back = false;

	while (win->isOpen()) {
		win->clear(sf::Color(40, 40, 40));
		write("Game Over", 95, 20, 46, sf::Color::Red);
		write("Du fick " + to_string(points) + " p", 110, 95, 26, sf::Color::White);
		write("Topplista", 110, 160, 26, sf::Color::Yellow);
		write(list, 110, 200, 22, sf::Color::White);
		drawButton(okButton, "Till menyn");
		win->display();

		sf::Event ev;
		while (win->pollEvent(ev)) {
			if (clicked(ev, okButton)) back = true;
			if (ev.type == sf::Event::Closed || back) win->close();
		}
	}

	if (back) {
		MenuScreen menu;
		menu.open();
	}
}
