#include "Replay.hpp"

#include "Canvas.hpp"
#include "TextFile.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <set>
#include <sstream>
#include <stdexcept>

namespace {

using Words = std::vector<std::string>;

constexpr double mouseReach = 10'000; // how far outside the canvas the mouse can be
constexpr double mouseSteps = 10;     // a game gets its positions in tenths of a unit
constexpr std::size_t longestQuotation = 30;
constexpr std::size_t mostWords = 100; // in a line
constexpr std::size_t mebibyte = 1 << 20;
constexpr std::size_t mostMebibytes = 64; // as in the Go version

void require(bool condition, const std::string& complaint) {
    if (!condition) {
        throw std::runtime_error(complaint);
    }
}

std::string quote(const std::string& text) {
    return '"' + text.substr(0, longestQuotation) + '"';
}

Words allButFirst(const Words& words) {
    return {words.begin() + 1, words.end()};
}

// A pipe has no size to ask for, so the limit is tested as the file is read.
std::string readUpToLimit(std::istream& file) {
    std::string text;
    std::string block(mebibyte, ' ');
    while (file.read(block.data(), mebibyte).gcount() > 0) {
        text.append(block, 0, static_cast<std::size_t>(file.gcount()));
        require(text.size() <= mostMebibytes * mebibyte,
                "the file is too large (over " + std::to_string(mostMebibytes) + " MiB)");
    }
    return text;
}

// Returns a line's words in lower case, without its comment.
Words wordsOf(std::string line) {
    for (char& letter : line) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return splitWords(line.substr(0, line.find('#')));
}

template <typename Integer>
Integer parseWhole(const std::string& word, const std::string& complaint) {
    Integer value = 0;
    const char* end = word.data() + word.size();
    const auto [stop, error] = std::from_chars(word.data(), end, value);
    require(stop == end && error == std::errc() && word[0] != '-', complaint);
    return value;
}

double parseCoordinate(const std::string& word, double least, double most) {
    char* stop = nullptr;
    const double value = std::strtod(word.c_str(), &stop);
    require(*stop == '\0', quote(word) + " is not a number");
    require(least <= value && value <= most, quote(word) + " is out of range");
    return value;
}

Vector parsePoint(const Words& words, Vector least, Vector most) {
    require(words.size() == 2, "it needs two numbers, x and y");
    return {parseCoordinate(words[0], least.x, most.x), parseCoordinate(words[1], least.y, most.y)};
}

bool isKey(const std::string& name) {
    const Words names = splitWords(
        "up down left right space enter escape tab backspace wheel-up wheel-down pad-up pad-down "
        "pad-left pad-right pad-a pad-b pad-x pad-y pad-lb pad-rb stick-up stick-down stick-left "
        "stick-right");
    const bool isCharacter = name.size() == 1 && name[0] > ' ' && name[0] <= '~';
    return isCharacter || std::count(names.begin(), names.end(), name) > 0;
}

// Keys and the stick are checked, but give no event. A right click only moves the aim.
std::optional<Event> parseEvent(const std::string& verb, const Words& words) {
    if (verb == "move" || verb == "click" || verb == "right-click") {
        const Vector margin(mouseReach, mouseReach);
        const Vector point = parsePoint(words, -margin, Vector(canvasWidth, canvasHeight) + margin);
        const Vector steps(std::round(point.x * mouseSteps), std::round(point.y * mouseSteps));
        const auto kind = verb == "click" ? Event::Kind::LeftClick : Event::Kind::MouseMoved;
        return Event{kind, steps / mouseSteps};
    }
    if (verb == "stick") {
        parsePoint(words, {-1, -1}, {1, 1});
    } else if (verb == "press" || verb == "repeat" || verb == "release") {
        require(isKey(joinWords(words)), quote(joinWords(words)) + " is not the name of a key");
    } else {
        require(verb == "release-all", quote(verb) + " is not one of move, click, right-click, "
                                                     "stick, press, repeat, release, release-all");
        require(words.empty(), "release-all takes nothing after it");
    }
    return std::nullopt;
}

class Parser {
public:
    void readLine(const Words& words) {
        if (m_seen.insert(signature).second) {
            require(joinWords(words) == signature,
                    std::string("it must begin with \"") + signature + '"');
        } else if (words[0].find_first_of("+-0123456789") == 0) {
            readInput(parseTicks(words[0]), allButFirst(words));
        } else {
            require(m_seen.insert(words[0]).second, "a second " + quote(words[0]) + " line");
            readFact(words[0], allButFirst(words));
        }
    }

    Replay finish() const {
        for (const char* key : {signature, "game", "seed"}) {
            require(m_seen.count(key) > 0, "there is no " + quote(key) + " line");
        }
        return m_replay;
    }

private:
    static constexpr const char* signature = "missile-command replay 1";

    void readInput(std::int64_t tick, const Words& words) {
        require(tick >= m_lastTick, "inputs must be in order of their ticks");
        require(!words.empty(), "the tick has no input after it");
        m_lastTick = tick;
        if (const std::optional<Event> event = parseEvent(words[0], allButFirst(words))) {
            m_replay.inputs.push_back({tick, *event});
        }
    }

    void readFact(const std::string& key, const Words& words) {
        const std::string value = joinWords(words);
        if (key == "game") {
            require(value == "missile-command",
                    "the game is " + quote(value) +
                        ", and this program plays only missile-command");
        } else if (key == "extras") {
            m_replay.extras = parseExtras(value);
        } else if (key == "seed") {
            m_replay.seed = parseWhole<std::uint64_t>(
                value, "the seed " + quote(value) + " is not a whole number from 0 up");
        } else {
            require(key == "result",
                    quote(key) + " is not a tick, nor one of game, seed, extras, result");
            const std::string prefix = "ticks=";
            require(value.find(prefix) == 0, "a result must begin with ticks=N");
            m_replay.result = {parseTicks(words[0].substr(prefix.size())), allButFirst(words)};
        }
    }

    Replay m_replay;
    std::set<std::string> m_seen;
    std::int64_t m_lastTick = 0;
};

} // namespace

Replay loadReplay(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    require(file.is_open() && !std::filesystem::is_directory(path), "cannot read " + path.string());
    Parser parser;
    std::string place;
    try {
        std::istringstream text(readUpToLimit(file));
        std::string line;
        for (std::size_t number = 1; readLine(text, line); ++number) {
            if (line.empty()) {
                continue;
            }
            if (const Words words = wordsOf(line); !words.empty()) {
                place = ": line " + std::to_string(number);
                parser.readLine(words);
            }
        }
        place.clear();
        return parser.finish();
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(path.string() + place + ": " + error.what());
    }
}

std::int64_t parseTicks(const std::string& word) {
    const std::string digits = word.substr(word.find('+') == 0 ? 1 : 0);
    return parseWhole<std::int64_t>(digits, quote(word) + " is not a number of ticks from 0 up");
}

Words splitWords(const std::string& text) {
    std::istringstream stream(text);
    Words words;
    for (std::string word; stream >> word;) {
        require(words.size() < mostWords, "a line has too many words");
        words.push_back(word);
    }
    return words;
}

std::string joinWords(const Words& words) {
    std::string text;
    for (const std::string& word : words) {
        text += (text.empty() ? "" : " ") + word;
    }
    return text;
}
