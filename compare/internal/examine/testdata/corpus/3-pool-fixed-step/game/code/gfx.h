#pragma once
#include <SFML/Graphics.hpp>
#include <cmath>

using Vec2 = sf::Vector2f;

inline float Len(Vec2 v) { return std::sqrt(v.x * v.x + v.y * v.y); }

// Collects all triangles of a frame so that they go out in a single draw call.
class Batch
{
public:
  void Tri(Vec2 a, Vec2 b, Vec2 c, sf::Color col)
  {
    verts.append({ a, col });
    verts.append({ b, col });
    verts.append({ c, col });
  }

  void Box(float x, float y, float w, float h, sf::Color col)
  {
    Tri({ x, y }, { x + w, y }, { x + w, y + h }, col);
    Tri({ x, y }, { x + w, y + h }, { x, y + h }, col);
  }

  void Disc(Vec2 mid, float r, sf::Color col, int sides = 16)
  {
    const float slice = 6.2831853f / sides;
    for (int i = 0; i < sides; ++i)
    {
      const Vec2 a(std::cos(slice * i), std::sin(slice * i));
      const Vec2 b(std::cos(slice * (i + 1)), std::sin(slice * (i + 1)));
      Tri(mid, mid + a * r, mid + b * r, col);
    }
  }

  void Flush(sf::RenderTarget& rt)
  {
    rt.draw(verts);
    verts.clear();
  }

private:
  sf::VertexArray verts{ sf::Triangles };
};
