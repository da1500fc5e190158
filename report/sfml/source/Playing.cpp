#include "Playing.hpp"

#include "Art.hpp"

constexpr double hudLine = (groundLevel + canvasHeight) / 2;
constexpr double hudInset = 110;
constexpr double bannerLine = 250;
constexpr double hintLine = 306;

Next Playing::handleEvent(const Event& event) {
    if (event.kind == Event::Kind::Escape) {
        m_paused = !m_paused;
    } else if (event.kind == Event::Kind::FocusLost) {
        m_paused = true;
    } else if (!m_paused) {
        m_battle.handleEvent(event);
    }
    return Next::Stay;
}

// No timer reads a clock, so leaving out the update stops them all.
Next Playing::update(double seconds) {
    if (!m_paused) {
        m_battle.update(seconds);
    }
    return m_battle.over() ? Next::GameOver : Next::Stay;
}

void Playing::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    target.draw(art::box({0, 0}, {canvasWidth, canvasHeight}, art::ground), states);
    target.draw(art::box({0, 0}, {canvasWidth, groundLevel}, art::sky), states);
    target.draw(m_battle.scene(), states);
    drawHud(target, states);
    if (m_paused) {
        target.draw(art::heading(m_font, "PAUSED", {canvasWidth / 2, bannerLine}), states);
        target.draw(art::label(m_font, "Press Esc to go on", {canvasWidth / 2, hintLine}), states);
    } else if (m_battle.storm().holding()) {
        drawAnnouncement(target, states);
    }
}

void Playing::drawHud(sf::RenderTarget& target, const sf::RenderStates& states) const {
    const auto write = [&](const std::string& text, double x) {
        target.draw(art::label(m_font, text, {x, hudLine}), states);
    };
    write("LIVES  " + std::to_string(m_battle.lives()), hudInset);
    if (m_battle.extras().rounds) {
        const std::string left = std::to_string(m_battle.meteoritesLeft()) + " LEFT";
        write("ROUND " + std::to_string(m_battle.round()) + ",  " + left, canvasWidth / 2);
    }
    if (m_battle.extras().highScores) {
        write("SCORE  " + std::to_string(m_battle.score()), canvasWidth - hudInset);
    }
}

void Playing::drawAnnouncement(sf::RenderTarget& target, const sf::RenderStates& states) const {
    const std::string title = "ROUND " + std::to_string(m_battle.round());
    const std::string detail = std::to_string(m_battle.storm().total()) + " METEORITES INCOMING";
    target.draw(art::heading(m_font, title, {canvasWidth / 2, bannerLine}), states);
    target.draw(art::label(m_font, detail, {canvasWidth / 2, hintLine}, art::warm), states);
}
