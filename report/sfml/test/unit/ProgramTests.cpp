// These tests write their files in the working directory, which must be empty.

#include "Check.hpp"

#include "App.hpp"
#include "Clock.hpp"
#include "TopFive.hpp"

#include <fstream>
#include <sstream>

namespace fs = std::filesystem;

static void write(const fs::path& path, const std::string& text) {
    std::ofstream(path, std::ios::binary) << text;
}

static std::string read(const fs::path& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

static bool refusesAScore(const fs::path& path) {
    try {
        TopFive(path).add(1);
        return false;
    } catch (const std::runtime_error&) {
        return true;
    }
}

// Longer than a game lasts if nobody fires.
static void waitForGameOver(App& app) {
    for (int tick = 0; tick < 40 * ticksPerSecond; ++tick) {
        app.update(secondsPerTick);
    }
}

static void theFiveBestAreKeptInOrder() {
    const fs::path path = "new folder/order.txt";
    for (const int score : {300, 100, 500, 200, 400}) {
        TopFive(path).add(score);
    }
    CHECK(TopFive(path).add(100) == TopFive::capacity);
    CHECK(TopFive(path).add(300) == 3);
    CHECK(read(path) == "500\n400\n300\n300\n200\n");
}

static void namesSurviveAFileFromWindows() {
    write("names.txt", "\xEF\xBB\xBF"
                       "700\tZoë 2\r\n\r\n900\tÅsa 李\r\n");
    TopFive("names.txt").add(700);
    CHECK(read("names.txt") == "900\tÅsa 李\n700\tZoë 2\n700\n");
}

static void aBadLineLosesNothing() {
    for (const std::string line :
         {"ann 21000", "Mia,640", "Name;Score", "99999999999", "-5", "1\t2\t3", "800\tBo\r600"}) {
        const std::string original = "900\n" + line + "\n700\tCy\n";
        write("bad.txt", original);
        CHECK(refusesAScore("bad.txt") && read("bad.txt") == original);
    }
}

static void aFileThatCannotBeUsedIsLeftAlone() {
    const std::string utf16 = {'\xFF', '\xFE', '9', '\0', '\n', '\0'};
    write("utf16.txt", utf16);
    write("locked.txt", "9\n");
    fs::permissions("locked.txt", fs::perms::owner_read);
    write("blocked.txt", "9\n");
    fs::create_directory("blocked.txt.new");
    CHECK(refusesAScore("utf16.txt") && read("utf16.txt") == utf16);
    CHECK(refusesAScore("locked.txt") && read("locked.txt") == "9\n");
    CHECK(refusesAScore("blocked.txt") && read("blocked.txt") == "9\n");
    CHECK(refusesAScore("blocked.txt.new"));
}

static void onlyPlayStartsAGameAndEachIsNew() {
    App app(Extras(), "games.txt");
    for (int game = 0; game < 20; ++game) {
        fs::remove("games.txt");
        app.handleEvent({Event::Kind::Escape, {}});
        waitForGameOver(app);
        CHECK(!fs::exists("games.txt"));
        app.handleEvent({Event::Kind::LeftClick, {600, 320}}); // Play
        app.update(secondsPerTick);
        CHECK(!fs::exists("games.txt"));
        waitForGameOver(app);
        CHECK(read("games.txt") == "0\n");
        app.handleEvent({Event::Kind::Escape, {}});
        app.handleEvent({Event::Kind::LeftClick, {600, 590}}); // Main menu
    }
    CHECK(app.isRunning());
    app.handleEvent({Event::Kind::LeftClick, {600, 396}}); // Exit
    CHECK(!app.isRunning());
}

static void theKeysLeadThroughTheMenu() {
    App app(Extras(), "keys.txt");
    const auto press = [&app](Event::Kind key) { app.handleEvent({key, {}}); };
    press(Event::Kind::Up);
    press(Event::Kind::Enter); // Play
    waitForGameOver(app);
    CHECK(read("keys.txt") == "0\n");
    press(Event::Kind::Enter); // Main menu
    press(Event::Kind::Down);
    press(Event::Kind::Down);
    CHECK(app.isRunning());
    press(Event::Kind::Enter); // Exit
    CHECK(!app.isRunning());
}

static void theBaseGameStartsAtOnceAndThenExits() {
    App app(parseExtras("none"), "base.txt");
    waitForGameOver(app);
    CHECK(app.isRunning());
    app.handleEvent({Event::Kind::LeftClick, {600, 590}}); // Exit
    CHECK(!app.isRunning() && !fs::exists("base.txt"));
}

std::vector<Test> programTests() {
    return {
        {"H2, H3: the five best are kept in order", theFiveBestAreKeptInOrder},
        {"H2: names survive a file from Windows", namesSurviveAFileFromWindows},
        {"H2: a bad line loses nothing", aBadLineLosesNothing},
        {"C2: a file that cannot be used is left alone", aFileThatCannotBeUsedIsLeftAlone},
        {"M1, M2, M3: only Play starts a game, and each is new", onlyPlayStartsAGameAndEachIsNew},
        {"M3: the keys lead through the menu", theKeysLeadThroughTheMenu},
        {"E14: the base game starts at once, and then exits", theBaseGameStartsAtOnceAndThenExits},
    };
}
