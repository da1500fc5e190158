#include <cstdio>
#include <ctime>
#include "crosshair.h"
#include "leaderboard.h"
#include "meteorite.h"
#include "tower.h"

#ifdef _DEBUG
#pragma comment(lib, "sfml-graphics-d.lib")
#pragma comment(lib, "sfml-window-d.lib")
#pragma comment(lib, "sfml-system-d.lib")
#else
#pragma comment(lib, "sfml-graphics.lib")
#pragma comment(lib, "sfml-window.lib")
#pragma comment(lib, "sfml-system.lib")
#endif

using namespace std;

class World
{
  vector<Projectile *> flying;
  Tower tower;
  sf::CircleShape boom;
  int boomFrames = 0;
  int frame = 0;

  void explode(sf::Vector2f at)
  {
    boom.setPosition(at);
    boomFrames = 10;
    for (auto p : flying)
    {
      if (p->dangerous() && !p->used && hypot(p->pos.x - at.x, p->pos.y - at.y) < hitRadius)
      {
        p->used = true;
        score += 10;
      }
    }
  }

public:
  int lives = 3;
  int score = 0;

  World() : boom(hitRadius, 12)
  {
    boom.setOrigin(hitRadius, hitRadius);
    boom.setFillColor(sf::Color::Yellow);
  }

  ~World()
  {
    for (auto p : flying)
      delete p;
  }

  void click(sf::Vector2f at) { tower.shoot(at, flying); }

  void nextFrame()
  {
    if (frame % 110 == 0)
      flying.push_back(new Meteorite);
    frame++;
    boomFrames--;
    tower.nextFrame();

    for (auto p : flying)
    {
      if (p->used)
        continue;
      p->nextFrame();
      if (p->reachedGoal())
      {
        p->used = true;
        if (p->dangerous())
          lives--;
        else
          explode(p->pos);
      }
    }

    size_t i = 0;
    while (i < flying.size())
    {
      if (flying[i]->used)
      {
        delete flying[i];
        flying.erase(flying.begin() + i);
      }
      else
        i++;
    }
  }

  void paint(sf::RenderWindow &window)
  {
    sf::RectangleShape ground(sf::Vector2f(viewWidth, viewHeight - groundHeight));
    ground.setPosition(0, groundHeight);
    ground.setFillColor(sf::Color(80, 50, 120));
    window.draw(ground);
    tower.paint(window);
    if (boomFrames > 0)
      window.draw(boom);
    for (auto p : flying)
      p->paint(window);
  }
};

void endScreen(sf::RenderWindow &window, sf::Font &font, int score)
{
  Leaderboard board;
  board.enter(score);

  string message = "Game Over\n\nyou scored " + to_string(score) + "\n\nleaderboard\n";
  for (int i = 0; i < 5; i++)
    message += to_string(i + 1) + ": " + (board.slots[i] < 0 ? "---" : to_string(board.slots[i])) + "\n";
  message += "\nesc to close";

  sf::Text text(message, font, 34);
  text.setPosition(350, 90);
  window.setMouseCursorVisible(true);

  sf::Event event;
  do
  {
    window.clear();
    window.draw(text);
    window.display();
    if (!window.waitEvent(event))
      return;
  } while (event.type != sf::Event::Closed && !(event.type == sf::Event::KeyPressed && event.key.code == sf::Keyboard::Escape));
}

int main()
{
  srand((unsigned)time(0));
  sf::Font font;
  if (!font.loadFromFile("C:\\Windows\\Fonts\\Arial.ttf"))
  {
    printf("font not found\n");
    return -1;
  }

  sf::RenderWindow window(sf::VideoMode(viewWidth * zoomFactor, viewHeight * zoomFactor), "missile command");
  window.setFramerateLimit(framesPerSecond);
  window.setMouseCursorVisible(false);
  sf::View retro(sf::FloatRect(0, 0, viewWidth, viewHeight));

  World world;
  Crosshair crosshair;

  while (world.lives > 0)
  {
    sf::Event event;
    while (window.pollEvent(event))
    {
      if (event.type == sf::Event::Closed)
        return 0;
      if (event.type == sf::Event::MouseButtonPressed && event.mouseButton.button == sf::Mouse::Left)
        world.click(window.mapPixelToCoords(sf::Vector2i(event.mouseButton.x, event.mouseButton.y), retro));
    }

    world.nextFrame();

    window.clear(sf::Color(10, 0, 25));
    window.setView(retro);
    world.paint(window);
    window.setView(window.getDefaultView());
    crosshair.paint(window, font, world.lives, world.score);
    window.display();
  }

  endScreen(window, font, world.score);
  return 0;
}
