// MISSILE COMMAND - three towers + rounds
#include "pch.h"
#include "level.h"

int main(int argc, char** argv)
{
  srand((unsigned)time(nullptr));

  sf::Font font;
  if (!font.loadFromFile("./data/arcade.ttf"))
  {
    puts("no font :(");
    return 1;
  }

  sf::RenderWindow wnd(sf::VideoMode(RES_X * ZOOM, RES_Y * ZOOM), "MISSILE CMD");
  wnd.setView(sf::View(sf::FloatRect(0, 0, RES_X, RES_Y)));
  wnd.setVerticalSyncEnabled(true);

  Level* lvl = new Level(&font);
  sf::Clock clk;
  float outro = 4;

  while (wnd.isOpen())
  {
    sf::Event ev;
    while (wnd.pollEvent(ev))
    {
      switch (ev.type)
      {
      case sf::Event::Closed:
        wnd.close();
        break;
      case sf::Event::MouseButtonPressed:
        if (ev.mouseButton.button == sf::Mouse::Left)
          lvl->click(wnd.mapPixelToCoords(sf::Mouse::getPosition(wnd)));
        break;
      default:
        break;
      }
    }

    float dt = clk.restart().asSeconds();
    if (dt > 0.05f) dt = 0.05f;
    lvl->think(dt);

    wnd.clear();
    lvl->paint(&wnd);
    wnd.display();

    if (lvl->lost() && (outro -= dt) <= 0) wnd.close();
  }

  SAFE_DELETE(lvl);
  return 0;
}
