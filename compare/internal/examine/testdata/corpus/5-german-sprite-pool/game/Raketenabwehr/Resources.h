#ifndef RESOURCES_H
#define RESOURCES_H

#include <SFML/Audio.hpp>
#include <SFML/Graphics.hpp>

const int SCREEN_W = 1024;
const int SCREEN_H = 768;
const float FLOOR_Y = 720.f;

struct Resources
{
    sf::Texture tower, missile, meteorite, heart, blast;
    sf::SoundBuffer launch, boom;
    sf::Font font;

    bool Load()
    {
        return tower.loadFromFile("Data\\Gfx\\tower.png")
            && missile.loadFromFile("Data\\Gfx\\missile.png")
            && meteorite.loadFromFile("Data\\Gfx\\Meteorite.png")
            && heart.loadFromFile("Data\\Gfx\\heart.png")
            && blast.loadFromFile("Data\\Gfx\\blast.png")
            && launch.loadFromFile("Data\\Sfx\\launch.wav")
            && boom.loadFromFile("Data\\Sfx\\boom.wav")
            && font.loadFromFile("Data\\pixel.ttf");
    }
};

#endif
