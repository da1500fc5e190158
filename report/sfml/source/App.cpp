#include "App.hpp"

#include "Art.hpp"
#include "Playing.hpp"
#include "TopFive.hpp"

#include <iostream>
#include <stdexcept>

constexpr double mainMenuTop = 320;

App::App(Extras extras, std::filesystem::path scoreFile)
    : m_extras(extras), m_scoreFile(std::move(scoreFile)), m_font(art::loadFont()) {
    show(m_extras.menu ? Next::Menu : Next::NewGame);
}

void App::handleEvent(const Event& event) {
    if (isRunning()) {
        show(m_screen->handleEvent(event));
    }
}

void App::update(double seconds) {
    if (isRunning()) {
        show(m_screen->update(seconds));
    }
}

void App::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    if (isRunning()) {
        target.draw(*m_screen, states);
    }
}

// The old screen's function has returned by now, so it is safe to delete that screen.
void App::show(Next next) {
    switch (next) {
        case Next::Stay: break;
        case Next::Menu: m_screen = mainMenu(); break;
        case Next::NewGame: m_screen = newGame(); break;
        case Next::GameOver: m_screen = gameOver(); break;
        case Next::Exit: m_screen = nullptr; break;
    }
}

std::unique_ptr<Screen> App::mainMenu() const {
    const std::vector<Menu::Item> items = {{"Play", Next::NewGame}, {"Exit", Next::Exit}};
    return std::make_unique<Menu>(m_font, "Missile Command", items, mainMenuTop);
}

// Every game has a new Battle, so there is nothing to reset and nothing can be left over.
std::unique_ptr<Screen> App::newGame() {
    m_battle = std::make_unique<Battle>(m_random, m_extras);
    return std::make_unique<Playing>(m_font, *m_battle);
}

std::unique_ptr<Screen> App::gameOver() const {
    std::vector<GameOver::Line> lines;
    if (m_extras.highScores) {
        lines = enterScore(m_battle->score());
    }
    const Menu::Item toMenu{"Main menu", Next::Menu};
    const Menu::Item toExit{"Exit", Next::Exit};
    return std::make_unique<GameOver>(m_font, lines, m_extras.menu ? toMenu : toExit);
}

// Enters the score in the file, and returns the lines that show it and the updated list.
std::vector<GameOver::Line> App::enterScore(int score) const {
    std::vector<GameOver::Line> lines = {{"Final score: " + std::to_string(score)}, {}};
    try {
        TopFive list(m_scoreFile);
        const std::size_t place = list.add(score);
        for (std::size_t index = 0; index < list.entries().size(); ++index) {
            const TopFive::Entry& entry = list.entries()[index];
            const std::string text = std::to_string(entry.score) + "   " + entry.name;
            lines.push_back({std::to_string(index + 1) + ".   " + text, index == place});
        }
    } catch (const std::runtime_error& error) {
        std::cerr << "missile-command: " << m_scoreFile.string() << ": " << error.what() << '\n';
        lines.push_back({"This score is not saved.", true});
        lines.push_back({"The score file has a line that is not understood, or cannot be used."});
        lines.push_back({"It is left as it was. The console says more."});
    }
    return lines;
}
