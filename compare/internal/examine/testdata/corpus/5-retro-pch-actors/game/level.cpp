#include "pch.h"
#include "level.h"

Level::Level(sf::Font* f)
{
  font = f;
  lives = 3;
  stage = 0;
  rocks_total = 6;

  for (int i = 0; i < NUM_TOWERS; i++)
  {
    towers[i] = new Tower(40.f + 120.f * i);
    spawn(towers[i]);
  }
  next_stage();
}

Level::~Level()
{
  for (size_t i = 0; i < actors.size(); i++) SAFE_DELETE(actors[i]);
  actors.clear();
  for (int i = 0; i < NUM_TOWERS; i++) SAFE_DELETE(towers[i]);
}

void Level::next_stage()
{
  stage++;
  int rocks_total = 2 + 4 * stage;
  rocks_sent = 0;
  intro = 2;
  drop = 0;
  printf("stage %d, %d rocks\n", stage, rocks_total);
}

void Level::click(vec2 at)
{
  if (lost()) return;

  std::vector<Tower*> order(towers, towers + NUM_TOWERS);
  std::sort(order.begin(), order.end(), [&](Tower* a, Tower* b) { return vlen(a->pos - at) < vlen(b->pos - at); });
  for (Tower* t : order)
  {
    if (t->ready())
    {
      t->shoot(this, at);
      break;
    }
  }
}

Actor* Level::enemy_near(vec2 p, float r)
{
  for (Actor* a : actors)
    if (a->is_enemy() && !a->dead && vlen(a->pos - p) <= r) return a;
  return nullptr;
}

void Level::think(float dt)
{
  if (lost()) return;

  if (intro > 0) intro -= dt;
  else if (rocks_sent < rocks_total)
  {
    drop -= dt;
    if (drop <= 0)
    {
      spawn(new Meteorite(21.f + 3.f * stage));
      rocks_sent++;
      drop = frand(0.3f, 2.f);
    }
  }

  // by index because think() can spawn more actors
  for (size_t i = 0; i < actors.size(); i++)
    if (!actors[i]->dead) actors[i]->think(this, dt);

  int enemies = 0;
  for (size_t i = 0; i < actors.size(); i++)
  {
    if (actors[i]->dead) { SAFE_DELETE(actors[i]); }
    else if (actors[i]->is_enemy()) enemies++;
  }
  actors.erase(std::remove(actors.begin(), actors.end(), nullptr), actors.end());

  if (!lost() && enemies == 0 && rocks_sent == rocks_total) next_stage();
}

void Level::paint(sf::RenderTarget* rt)
{
  sf::RectangleShape dirt(vec2(RES_X, RES_Y - DIRT_Y));
  dirt.setPosition(0, DIRT_Y);
  dirt.setFillColor(sf::Color(170, 150, 0));
  rt->draw(dirt);

  for (Actor* a : actors) a->paint(rt);

  char buf[32];
  sprintf_s(buf, sizeof(buf), "LIVES x%d", lives);
  text(rt, buf, 4, 2, 8, sf::Color::White);
  sprintf_s(buf, sizeof(buf), "STAGE %02d", stage);
  text(rt, buf, 250, 2, 8, sf::Color::White);

  if (lost())
    text(rt, "GAME OVER", 100, 95, 20, sf::Color::Red);
  else if (intro > 0)
  {
    text(rt, buf, 112, 85, 20, sf::Color::Green);
    text(rt, "GET READY", 132, 115, 10, sf::Color::Green);
  }
}

void Level::text(sf::RenderTarget* rt, const char* s, float x, float y, int px, sf::Color c)
{
  // rendered big and scaled down, otherwise the view makes it blurry
  sf::Text t(s, *font, px * ZOOM);
  t.setScale(1.f / ZOOM, 1.f / ZOOM);
  t.setPosition(x, y);
  t.setFillColor(c);
  rt->draw(t);
}
