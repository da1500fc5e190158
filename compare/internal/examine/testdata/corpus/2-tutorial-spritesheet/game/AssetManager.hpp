#pragma once

#include <SFML/Graphics.hpp>
#include <map>
#include <string>

namespace Engine
{
	class AssetManager
	{
	public:
		void LoadTexture(std::string name, std::string fileName) { _textures[name].loadFromFile(fileName); }
		void LoadFont(std::string name, std::string fileName) { _fonts[name].loadFromFile(fileName); }

		sf::Sprite MakeSprite(int tile, float scale = 1.0f)
		{
			sf::Sprite sprite(_textures.at("Sheet"), sf::IntRect(tile * 32, 0, 32, 32));
			sprite.setOrigin(16, 16);
			sprite.setScale(scale, scale);
			return sprite;
		}

		sf::Text MakeText(std::string words, unsigned int size, float x, float y)
		{
			sf::Text text(words, _fonts.at("Arcade"), size);
			text.setOrigin(text.getLocalBounds().width / 2, text.getLocalBounds().height / 2);
			text.setPosition(x, y);
			return text;
		}

	private:
		std::map<std::string, sf::Texture> _textures;
		std::map<std::string, sf::Font> _fonts;
	};
}
