#include "Extras.hpp"

#include "TextFile.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

Extras parseExtras(std::string text) {
    std::replace(text.begin(), text.end(), ',', ' ');
    const std::vector<std::string> words = splitWords(text);
    if (words.size() == 1 && (words[0] == "all" || words[0] == "none")) {
        const bool on = words[0] == "all";
        return {on, on, on, on};
    }
    std::set<std::string> names(words.begin(), words.end());
    const auto take = [&names](const std::string& name) { return names.erase(name) > 0; };
    const Extras extras{take("menu"), take("towers"), take("rounds"), take("highscores")};
    if (words.empty() || !names.empty()) {
        throw std::runtime_error("extras are all, none, or any of menu,towers,rounds,highscores");
    }
    return extras;
}
