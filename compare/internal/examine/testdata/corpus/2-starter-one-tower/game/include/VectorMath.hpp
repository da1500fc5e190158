#ifndef VECTORMATH_HPP
#define VECTORMATH_HPP

#include <SFML/System.hpp>

float dot(sf::Vector2f a, sf::Vector2f b);
float length(sf::Vector2f v);
float distanceBetween(sf::Vector2f a, sf::Vector2f b);
sf::Vector2f normalize(sf::Vector2f v);
float angleBetween(sf::Vector2f first, sf::Vector2f second);

#endif
