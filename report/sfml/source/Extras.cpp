#include "Extras.hpp"

#include <algorithm>
#include <set>
#include <sstream>
#include <stdexcept>

Extras parseExtras(std::string text) {
    std::replace(text.begin(), text.end(), ',', ' ');
    std::istringstream words(text);
    std::set<std::string> names;
    for (std::string name; words >> name;) {
        names.insert(name);
    }
    if (names.size() == 1 && names.count("all") + names.count("none") == 1) {
        const bool on = names.count("all") == 1;
        return {on, on, on, on};
    }
    const std::set<std::string> known = {"menu", "towers", "rounds", "highscores"};
    if (names.empty() || !std::includes(known.begin(), known.end(), names.begin(), names.end())) {
        throw std::runtime_error("extras are all, none, or any of menu,towers,rounds,highscores");
    }
    return {names.count("menu") == 1, names.count("towers") == 1, names.count("rounds") == 1,
            names.count("highscores") == 1};
}
