#include "Screens.hpp"

using Key = sf::Keyboard::Key;

void Context::label(const std::string& string, sf::Vector2f centre, unsigned size, sf::Color color)
{
    sf::Text text(font, string, size);
    text.setOrigin(text.getLocalBounds().getCenter());
    text.setPosition(centre);
    text.setFillColor(color);
    text.setOutlineColor({color.r, color.g, color.b, 60}); // cheap glow
    text.setOutlineThickness(3.f);
    window.draw(text);
}

// ---------------------------------------------------------------- title

void TitleScreen::onKey(Key key)
{
    if (key == Key::Down || key == Key::S) m_row = (m_row + 1) % 3;
    if (key == Key::Up || key == Key::W) m_row = (m_row + 2) % 3;
    if (key != Key::Enter && key != Key::Space) return;

    if (m_row == 0) ctx.next = std::make_unique<PlayScreen>(ctx);
    else if (m_row == 1) ctx.difficulty = (ctx.difficulty + 1) % Difficulties.size();
    else ctx.window.close();
}

void TitleScreen::render()
{
    ctx.label("NEON IMPACT", {640.f, 170.f}, 88, cfg::Pink);
    const std::string rows[] = {"LAUNCH", std::string("MODE: ") + Difficulties[ctx.difficulty].label, "QUIT"};
    for (int i = 0; i < 3; ++i)
        ctx.label(rows[i], {640.f, 340.f + 70.f * i}, i == m_row ? 42 : 34, i == m_row ? cfg::Cyan : cfg::Dim);
    ctx.label("arrows + enter  /  click to shoot  /  P pauses", {640.f, 620.f}, 18, cfg::Dim);
}

// ---------------------------------------------------------------- play

void PlayScreen::onKey(Key key)
{
    if (key == Key::P || key == Key::Escape) m_paused = !m_paused;
    else if (key == Key::Q && m_paused) m_lives = 0;
}

void PlayScreen::onClick(sf::Vector2f at)
{
    if (m_paused) return;

    Tower* best = nullptr;
    for (auto& tower : m_towers)
        if (tower.ready() && (!best || (tower.muzzle() - at).lengthSquared() < (best->muzzle() - at).lengthSquared()))
            best = &tower;
    if (!best) return;

    best->heatUp();
    m_projectiles.push_back(std::make_unique<Missile>(best->muzzle(), at));
    m_particles.burst(best->muzzle(), cfg::Lime, 10, 90.f);
}

void PlayScreen::onDetonation(sf::Vector2f at)
{
    m_particles.shockwave(at);
    int combo = 0;
    for (auto& p : m_projectiles)
    {
        if (!p->alive() || !p->isHostile() || (p->position() - at).length() > cfg::BlastRadius) continue;
        p->kill();
        m_score += p->bounty() * ++combo * Difficulties[ctx.difficulty].multiplier;
        m_particles.burst(p->position(), p->color(), 45, 240.f);
    }
}

void PlayScreen::onGroundHit(sf::Vector2f at)
{
    m_lives = std::max(0, m_lives - 1);
    m_shake = 0.35f;
    m_particles.burst(at, sf::Color::Red, 80, 320.f);
}

void PlayScreen::spawn()
{
    const Difficulty& mode = Difficulties[ctx.difficulty];
    const float speed = mode.fallSpeed + 4.f * m_wave;
    const float roll = randomIn(0.f, 1.f);
    if (m_wave >= 2 && roll < 0.25f) m_projectiles.push_back(std::make_unique<Comet>(speed));
    else if (m_wave >= 3 && roll > 0.8f) m_projectiles.push_back(std::make_unique<Behemoth>(speed));
    else m_projectiles.push_back(std::make_unique<Meteorite>(speed));
    --m_queued;
    m_spawnIn = mode.spawnGap * randomIn(0.7f, 1.2f);
}

void PlayScreen::update(float dt)
{
    if (m_lives == 0)
    {
        ctx.next = std::make_unique<ResultScreen>(ctx, m_score);
        return;
    }
    if (m_paused) return;

    m_shake = std::max(0.f, m_shake - dt);
    if (m_banner > 0.f) m_banner -= dt;
    else if (m_queued > 0 && (m_spawnIn -= dt) <= 0.f) spawn();

    for (auto& tower : m_towers) tower.update(dt);
    for (auto& p : m_projectiles)
    {
        if (!p->alive()) continue;
        p->update(dt, *this);
        m_particles.burst(p->position(), p->color(), 1, 40.f);
    }
    std::erase_if(m_projectiles, [](const auto& p) { return !p->alive(); });
    m_particles.update(dt);

    if (m_lives > 0 && m_queued == 0 && std::ranges::none_of(m_projectiles, [](const auto& p) { return p->isHostile(); }))
    {
        m_queued = 5 * ++m_wave;
        m_banner = 2.f;
        m_spawnIn = 0.f;
    }
}

void PlayScreen::render()
{
    sf::Transform camera;
    if (m_shake > 0.f && !m_paused)
        camera.translate(sf::Vector2f(randomIn(-20.f, 20.f), randomIn(-20.f, 20.f)) * m_shake);

    sf::RectangleShape ground({cfg::Size.x + 40.f, 80.f});
    ground.setPosition({-20.f, cfg::GroundY});
    ground.setFillColor({45, 15, 80});
    ctx.window.draw(ground, camera);
    for (const auto& tower : m_towers) ctx.window.draw(tower, camera);
    ctx.window.draw(m_particles, camera);
    for (const auto& p : m_projectiles) ctx.window.draw(*p, camera);

    if (m_paused)
    {
        ctx.label("PAUSED", {640.f, 300.f}, 64, sf::Color::White);
        ctx.label("P resume  /  Q give up", {640.f, 370.f}, 22, cfg::Dim);
    }
    else if (m_banner > 0.f)
        ctx.label("WAVE " + std::to_string(m_wave), {640.f, 300.f}, 72, cfg::Cyan);

    ctx.label("SHIELDS " + std::to_string(m_lives), {120.f, 30.f}, 26, cfg::Lime);
    ctx.label(std::to_string(m_score) + " PTS", {1150.f, 30.f}, 26, cfg::Cyan);
}

// ---------------------------------------------------------------- result

ResultScreen::ResultScreen(Context& context, int score)
    : Screen(context), m_score(score), m_row(ctx.leaderboard.submit({score, Difficulties[ctx.difficulty].label}))
{
}

void ResultScreen::onKey(Key key)
{
    if (key == Key::Enter || key == Key::Escape) ctx.next = std::make_unique<TitleScreen>(ctx);
}

void ResultScreen::render()
{
    ctx.label("GAME OVER", {640.f, 110.f}, 80, cfg::Pink);
    ctx.label("YOU SCORED " + std::to_string(m_score), {640.f, 210.f}, 34, sf::Color::White);
    const auto& runs = ctx.leaderboard.runs();
    for (std::size_t i = 0; i < runs.size(); ++i)
        ctx.label("#" + std::to_string(i + 1) + "   " + std::to_string(runs[i].score) + "   " + runs[i].mode,
                  {640.f, 310.f + 50.f * i}, 28, i == m_row ? cfg::Lime : cfg::Dim);
    ctx.label("enter to continue", {640.f, 630.f}, 20, cfg::Cyan);
}
