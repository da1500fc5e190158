#pragma once
#include <SFML/Graphics.hpp>
#include <string>

enum class State { NO_CHANGE, MENU, PLAY, GAME_OVER, EXIT };

class GameState
{
private:
	sf::Font font;
protected:
	void drawText(sf::RenderWindow& window, const sf::String& str, float x, float y, int size) const
	{
		sf::Text text(str, this->font, size);
		text.setPosition(x, y);
		window.draw(text);
	}
public:
	GameState()
	{
		this->font.loadFromFile("Fonts/Arial.ttf");
	}
	virtual ~GameState() {}
	virtual State handleEvent(const sf::Event& event) = 0;
	virtual State update(float dt) { return State::NO_CHANGE; }
	virtual void render(sf::RenderWindow& window) = 0;
};
