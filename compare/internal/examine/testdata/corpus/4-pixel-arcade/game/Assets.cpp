#include "assets.h"
#include <iostream>

Assets::Assets()
{
	for (std::string name : { "tower", "rocket", "rock", "boom", "house", "ruin", "coin" })
	{
		if (!textures[name].loadFromFile("Data\\Sprites\\" + name + ".png"))
			std::cout << "Missing sprite " << name << std::endl;
	}
	for (std::string name : { "shoot", "boom", "hurt" })
	{
		if (buffers[name].loadFromFile("Data\\Sounds\\" + name + ".wav"))
			sounds[name].setBuffer(buffers[name]);
	}
	if (!font.loadFromFile("Data\\pixel.ttf"))
		std::cout << "Missing font" << std::endl;
}

sf::Sprite Assets::MakeSprite(const std::string& name) const
{
	sf::Sprite sprite(textures.at(name));
	sprite.setOrigin(sprite.getLocalBounds().width / 2, sprite.getLocalBounds().height / 2);
	sprite.setScale(4, 4);
	return sprite;
}

void Assets::Play(const std::string& name)
{
	if (sounds.count(name) > 0)
		sounds[name].play();
}

void Assets::Write(sf::RenderWindow& window, const std::string& str, float x, float y, int size, sf::Color color) const
{
	sf::Text text(str, font, size);
	text.setPosition(x, y);
	text.setFillColor(color);
	window.draw(text);
}
