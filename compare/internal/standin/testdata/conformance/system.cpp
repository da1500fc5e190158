// Time, strings and streams.
#include "Report.hpp"

template <typename Units>
void showUnits(const char* label, const Units& units) {
    for (const auto unit : units) {
        show(label, static_cast<unsigned>(unit));
    }
}

template <typename Result>
long long number(Result result) {
#if SFML_VERSION_MAJOR >= 3
    return result ? static_cast<long long>(*result) : -1;
#else
    return result;
#endif
}

void times() {
    const sf::Time time = sf::seconds(1.2345F);
    show("time", time, time.asMilliseconds(), time.asSeconds(), -time, time * 2.5F, time / 3.F,
         time % sf::milliseconds(100), time / sf::microseconds(700), time > sf::Time::Zero,
         sf::seconds(1 / 60.F));
    sf::Clock clock;
    sf::sleep(sf::milliseconds(50));
    show("slept", clock.getElapsedTime() >= sf::milliseconds(50));
    show("restarted", clock.restart() >= sf::milliseconds(50));
#if SFML_VERSION_MAJOR >= 3
    clock.reset();
    sf::sleep(sf::milliseconds(5));
    show("stopped", clock.isRunning(), clock.getElapsedTime(), sf::Time(std::chrono::seconds(2)));
#endif
}

void strings() {
    sf::String string = "one two one";
    string.replace("one", "one!");
    string.insert(0, L"\u00e5\u20ac");
    string.erase(3, 2);
    string += 'x';
    string += std::string("yz");
    show("string", string, string.getSize(), string.find("two"),
         string.find("no") == sf::String::InvalidPos, string.substring(4, 3), string < "z",
         string.substring(2).toAnsiString());
    const std::string bytes = "a\xC3\xA5\xE2\x82\xAC\xF0\x9F\x9A\x80";
    const sf::String decoded = sf::String::fromUtf8(bytes.begin(), bytes.end());
    const auto pairs = decoded.toUtf16();
    show("decoded", decoded, sf::Utf8::count(bytes.begin(), bytes.end()),
         sf::String::fromUtf16(pairs.begin(), pairs.end()), decoded.toWideString().size());
    showUnits("utf-8", decoded.toUtf8());
    showUnits("utf-16", pairs);
}

void streams() {
    sf::FileInputStream file;
    show("missing file", file.open("missing.txt"), number(file.getSize()));
    show("file", file.open("picture.png"));
    show("size", number(file.getSize()));
    char letters[4] = {};
    show("seek", number(file.seek(1)));
    show("read", number(file.read(letters, 3)));
    show("after", std::string(letters), number(file.tell()));
}

int main() {
    times();
    strings();
    streams();
}
