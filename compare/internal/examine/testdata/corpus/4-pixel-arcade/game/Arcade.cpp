#include "Arcade.h"

const int ITEM_COUNT = 5;
const char* const ITEMS[ITEM_COUNT] = { "NEW GAME", "HOW TO PLAY", "HALL OF FAME", "OPTIONS", "QUIT" };

Arcade::Arcade() : window(sf::VideoMode(800, 600), "ROCK RAIN", sf::Style::Titlebar | sf::Style::Close)
{
	window.setFramerateLimit(60);
	window.setKeyRepeatEnabled(false);
	fame.Load();
}

Arcade::~Arcade()
{
	delete stage;
}

void Arcade::Run()
{
	sf::Clock clock;
	while (window.isOpen())
	{
		sf::Event e;
		while (window.pollEvent(e))
		{
			if (e.type == sf::Event::Closed)
				window.close();
			else if (e.type == sf::Event::KeyPressed)
				OnKey(e.key.code);
			else if (e.type == sf::Event::MouseButtonPressed && e.mouseButton.button == sf::Mouse::Left && page == PAGE_GAME)
				stage->Click(sf::Vector2f((float)e.mouseButton.x, (float)e.mouseButton.y));
		}

		float dt = clock.restart().asSeconds();
		if (page == PAGE_GAME)
		{
			stage->Update(dt);
			if (stage->IsLost())
			{
				finalScore = stage->GetCoins();
				place = fame.Add(finalScore);
				letter = 0;
				page = PAGE_GAMEOVER;
			}
		}
		Draw();
	}
}

void Arcade::ChooseMenuItem()
{
	switch (cursor)
	{
	case 0:
		delete stage;
		stage = new Stage(assets);
		page = PAGE_GAME;
		break;
	case 1: page = PAGE_HELP; break;
	case 2: page = PAGE_FAME; break;
	case 3: page = PAGE_OPTIONS; break;
	case 4: window.close(); break;
	}
}

void Arcade::OnKey(sf::Keyboard::Key key)
{
	switch (page)
	{
	case PAGE_TITLE:
		page = PAGE_MAIN;
		break;
	case PAGE_MAIN:
		if (key == sf::Keyboard::Down || key == sf::Keyboard::S)
			cursor = (cursor + 1) % ITEM_COUNT;
		else if (key == sf::Keyboard::Up || key == sf::Keyboard::W)
			cursor = (cursor + ITEM_COUNT - 1) % ITEM_COUNT;
		else if (key == sf::Keyboard::Return || key == sf::Keyboard::Space)
			ChooseMenuItem();
		break;
	case PAGE_OPTIONS:
		if (key == sf::Keyboard::Return)
		{
			soundOn = !soundOn;
			sf::Listener::setGlobalVolume(soundOn ? 100.f : 0.f);
		}
		else if (key == sf::Keyboard::Escape)
			page = PAGE_MAIN;
		break;
	case PAGE_HELP:
	case PAGE_FAME:
		if (key == sf::Keyboard::Escape)
			page = PAGE_MAIN;
		break;
	case PAGE_GAMEOVER:
		if (key == sf::Keyboard::Return)
		{
			if (place == -1 || ++letter == 3)
				page = PAGE_MAIN;
		}
		else if (place != -1 && (key == sf::Keyboard::Up || key == sf::Keyboard::Down))
		{
			char& c = fame.Get(place).initials[letter];
			c = (char)('A' + (c - 'A' + (key == sf::Keyboard::Up ? 1 : 25)) % 26);
			fame.Save();
		}
		break;
	default:
		break;
	}
}

void Arcade::DrawFame(int highlight)
{
	assets.Write(window, "HALL OF FAME", 260, 190, 30, sf::Color::Cyan);
	const char* const places[5] = { "1ST", "2ND", "3RD", "4TH", "5TH" };
	for (int i = 0; i < fame.GetCount(); i++)
	{
		sf::Color color = i == highlight ? sf::Color::Yellow : sf::Color::White;
		assets.Write(window, places[i], 220, 250.f + i * 44, 24, color);
		assets.Write(window, fame.Get(i).initials, 340, 250.f + i * 44, 24, color);
		assets.Write(window, std::to_string(fame.Get(i).points), 470, 250.f + i * 44, 24, color);
	}
}

void Arcade::Draw()
{
	window.clear(sf::Color(29, 33, 73));
	switch (page)
	{
	case PAGE_TITLE:
		assets.Write(window, "ROCK RAIN", 200, 190, 64, sf::Color(255, 163, 0));
		assets.Write(window, "PRESS ANY KEY", 290, 380, 24);
		break;
	case PAGE_MAIN:
		assets.Write(window, "MAIN MENU", 260, 90, 44, sf::Color(255, 163, 0));
		for (int i = 0; i < ITEM_COUNT; i++)
			assets.Write(window, ITEMS[i], 300, 220.f + i * 55, 28);
		assets.Write(window, ">", 260, 220.f + cursor * 55, 28, sf::Color::Yellow);
		break;
	case PAGE_HELP:
		assets.Write(window, "CLICK TO LAUNCH A ROCKET.\n\nEVERY ROCK THAT LANDS WRECKS A HOUSE.\n\nKEEP AT LEAST ONE HOUSE STANDING!", 70, 200, 20);
		break;
	case PAGE_FAME:
		DrawFame(-1);
		break;
	case PAGE_OPTIONS:
		assets.Write(window, soundOn ? "> SOUND: ON" : "> SOUND: OFF", 270, 260, 28);
		break;
	case PAGE_GAME:
		stage->Draw(window);
		break;
	case PAGE_GAMEOVER:
		assets.Write(window, "GAME OVER", 230, 40, 56, sf::Color::Red);
		assets.Write(window, "YOU GOT " + std::to_string(finalScore) + " COINS", 250, 125, 24);
		DrawFame(place);
		if (place == -1)
			assets.Write(window, "PRESS ENTER", 310, 530, 20);
		else
			assets.Write(window, "INITIAL " + std::to_string(letter + 1) + "/3 - UP/DOWN, THEN ENTER", 160, 530, 20);
		break;
	}
	if (page == PAGE_HELP || page == PAGE_FAME || page == PAGE_OPTIONS)
		assets.Write(window, "ESC - BACK", 20, 560, 18);
	window.display();
}
