#include "Game.h"

void Game::initWindow()
{
	std::string title = "None";
	sf::VideoMode bounds(1280, 720);
	unsigned framerateLimit = 120;

	std::ifstream ifs("Config/window.ini");
	if (ifs.is_open())
	{
		std::getline(ifs, title);
		ifs >> bounds.width >> bounds.height >> framerateLimit;
	}

	this->window = new sf::RenderWindow(bounds, title);
	this->window->setFramerateLimit(framerateLimit);
}

Game::Game()
{
	this->initWindow();
	if (!this->font.loadFromFile("Fonts/Dosis-Light.ttf"))
		std::cout << "ERROR::GAME::COULD NOT LOAD FONT" << "\n";
	this->states.push(new MainMenuState(this->window, &this->states, &this->font));
}

Game::~Game()
{
	while (!this->states.empty())
	{
		delete this->states.top();
		this->states.pop();
	}
	delete this->window;
}

void Game::update()
{
	sf::Event ev;
	while (this->window->pollEvent(ev))
	{
		if (ev.type == sf::Event::Closed)
			this->window->close();
		else
			this->states.top()->updateInput(ev);
	}

	this->states.top()->update(this->dtClock.restart().asSeconds());

	if (this->states.top()->getQuit())
	{
		delete this->states.top();
		this->states.pop();
	}

	//Application end
	if (this->states.empty())
		this->window->close();
}

void Game::render()
{
	this->window->clear(sf::Color(15, 20, 30));
	if (!this->states.empty())
		this->states.top()->render();
	this->window->display();
}

void Game::run()
{
	while (this->window->isOpen())
	{
		this->update();
		this->render();
	}
}
