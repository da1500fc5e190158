#pragma once
#include "Common.hpp"
#include <cstdint>
#include <vector>

/// All sparks and shock waves. Purely cosmetic.
class Particles : public sf::Drawable
{
public:
    void burst(sf::Vector2f at, sf::Color color, int count, float power)
    {
        for (int i = 0; i < count; ++i)
            m_sparks.push_back({at, sf::Vector2f(randomIn(power * 0.2f, power), sf::degrees(randomIn(0.f, 360.f))),
                                color, randomIn(0.3f, 0.8f)});
    }

    void shockwave(sf::Vector2f at) { m_waves.push_back({at, 0.f}); }

    void update(float dt)
    {
        for (auto& s : m_sparks)
        {
            s.velocity.y += 120.f * dt;
            s.position += s.velocity * dt;
            s.life -= dt;
        }
        for (auto& w : m_waves)
            w.progress += dt * 4.f;
        std::erase_if(m_sparks, [](const Spark& s) { return s.life <= 0.f; });
        std::erase_if(m_waves, [](const Wave& w) { return w.progress >= 1.f; });
    }

private:
    struct Spark { sf::Vector2f position, velocity; sf::Color color; float life; };
    struct Wave { sf::Vector2f position; float progress; };

    void draw(sf::RenderTarget& target, sf::RenderStates states) const override
    {
        states.blendMode = sf::BlendAdd;
        sf::VertexArray lines(sf::PrimitiveType::Lines);
        for (const auto& s : m_sparks)
        {
            sf::Color color = s.color;
            color.a = static_cast<std::uint8_t>(300.f * s.life);
            lines.append({s.position, color});
            lines.append({s.position - s.velocity * 0.06f, sf::Color::Transparent});
        }
        target.draw(lines, states);
        for (const auto& w : m_waves)
        {
            sf::CircleShape ring(cfg::BlastRadius * w.progress, 48);
            ring.setOrigin({ring.getRadius(), ring.getRadius()});
            ring.setPosition(w.position);
            ring.setFillColor({60, 240, 255, 40});
            ring.setOutlineColor(cfg::Cyan);
            ring.setOutlineThickness(2.f);
            target.draw(ring, states);
        }
    }

    std::vector<Spark> m_sparks;
    std::vector<Wave> m_waves;
};
