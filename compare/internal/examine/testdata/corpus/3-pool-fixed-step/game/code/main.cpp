#include <cstdio>
#include <ctime>
#include "sim.h"

int main()
{
  sf::Font font;
  if (!font.loadFromFile("./data/mono.ttf"))
  {
    std::puts("data/mono.ttf not found");
    return 1;
  }

  sf::RenderWindow win(sf::VideoMode(kWidth, kHeight), "mcmd");
  win.setVerticalSyncEnabled(true);

  sf::Text livesLabel("LIVES", font, 16);
  livesLabel.setPosition(10.f, 8.f);

  sf::Text overLabel("Game Over", font, 48);
  overLabel.setPosition((kWidth - overLabel.getLocalBounds().width) / 2.f, 180.f);

  Sim sim(static_cast<std::uint32_t>(std::time(nullptr)));
  Batch batch;

  const sf::Time step = sf::milliseconds(1000 / kTicksPerSecond);
  sf::Time lag;
  sf::Clock clock;
  int ticksToExit = 5 * kTicksPerSecond;

  while (win.isOpen() && ticksToExit > 0)
  {
    for (sf::Event e; win.pollEvent(e);)
    {
      if (e.type == sf::Event::Closed || (e.type == sf::Event::KeyPressed && e.key.code == sf::Keyboard::Escape))
        win.close();
      else if (e.type == sf::Event::MouseButtonPressed && e.mouseButton.button == sf::Mouse::Left && !sim.Over())
        sim.Fire(win.mapPixelToCoords({ e.mouseButton.x, e.mouseButton.y }));
    }

    lag += clock.restart();
    if (lag > sf::seconds(0.25f))
      lag = sf::seconds(0.25f); // after dragging the window

    for (; lag >= step; lag -= step)
    {
      if (sim.Over())
        --ticksToExit;
      else
        sim.Step();
    }

    win.clear(sf::Color(12, 12, 18));
    sim.Emit(batch);
    batch.Flush(win);
    win.draw(livesLabel);
    if (sim.Over())
      win.draw(overLabel);
    win.display();
  }
  return 0;
}
