#pragma once
#include <SFML/Graphics.hpp>
#include <map>
#include <string>

/**
 * Singleton that loads every asset once.
 */
class AssetManager {
public:
    static AssetManager& getInstance() {
        static AssetManager instance;
        return instance;
    }

    /**
     * @param name file name without extension
     * @return a sprite with its origin in the middle
     */
    sf::Sprite createSprite(const std::string& name) {
        if (textures.count(name) == 0) {
            textures[name].loadFromFile("res/images/" + name + ".png");
        }
        sf::Sprite sprite(textures[name]);
        sprite.setOrigin(sprite.getLocalBounds().width / 2, sprite.getLocalBounds().height / 2);
        return sprite;
    }

    const sf::Font& getFont() const {
        return font;
    }

private:
    AssetManager() {
        font.loadFromFile("res/fonts/Arcade.ttf");
    }

    std::map<std::string, sf::Texture> textures;
    sf::Font font;
};
