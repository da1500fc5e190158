#pragma once
#include <SFML/Graphics.hpp>
#include <SFML/Audio.hpp>
#include <map>
#include <string>

// Loads every picture and sound once
class Assets
{
private:
	std::map<std::string, sf::Texture> textures;
	std::map<std::string, sf::SoundBuffer> buffers;
	std::map<std::string, sf::Sound> sounds;
	sf::Font font;

public:
	Assets();
	sf::Sprite MakeSprite(const std::string& name) const;
	void Play(const std::string& name);
	void Write(sf::RenderWindow& window, const std::string& str, float x, float y, int size, sf::Color color = sf::Color::White) const;
};
