// Without this, Visual Studio refuses std::getenv.
#define _CRT_SECURE_NO_WARNINGS

#include "TopFive.hpp"

#include "TextFile.hpp"

#include <cstdlib>
#include <fstream>
#include <stdexcept>

namespace fs = std::filesystem;

constexpr std::size_t mostDigits = 9; // so that a score fits in an int

static TopFive::Entry parseEntry(const std::string& line, int number) {
    const std::size_t tab = line.find('\t');
    const std::string digits = line.substr(0, tab);
    const std::string name = tab == std::string::npos ? "" : line.substr(tab + 1);
    if (digits.empty() || digits.size() > mostDigits ||
        digits.find_first_not_of("0123456789") != std::string::npos ||
        name.find('\t') != std::string::npos) {
        throw std::runtime_error("line " + std::to_string(number) + " is not SCORE, tab, NAME");
    }
    return {std::stoi(digits), name};
}

// The path is made whole first, so that saving replaces the file and not a link to it.
TopFive::TopFive(const fs::path& path) : m_path(fs::weakly_canonical(fs::absolute(path))) {
    if (!fs::exists(m_path)) {
        return;
    }
    std::ifstream file(m_path, std::ios::binary);
    std::string line;
    for (int number = 1; readLine(file, line); ++number) {
        if (!line.empty()) {
            insert(parseEntry(line, number));
        }
    }
}

std::size_t TopFive::add(int score) {
    const std::size_t place = insert({score, ""});
    if (place < capacity) {
        save();
    }
    return place;
}

// An equal score goes below the older one.
std::size_t TopFive::insert(const Entry& entry) {
    std::size_t place = 0;
    while (place < m_entries.size() && m_entries[place].score >= entry.score) {
        ++place;
    }
    m_entries.insert(m_entries.begin() + static_cast<int>(place), entry);
    if (m_entries.size() > capacity) {
        m_entries.pop_back();
    }
    return place;
}

void TopFive::save() const {
    std::string text;
    for (const Entry& entry : m_entries) {
        text += std::to_string(entry.score) + (entry.name.empty() ? "" : '\t' + entry.name) + '\n';
    }
    replaceFile(m_path, text);
}

// Returns the folder that an environment variable names, or else the fallback.
static fs::path folderFrom(const char* variable, const fs::path& fallback) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value != '\0' ? fs::path(value) : fallback;
}

fs::path defaultScoreFile() {
#if defined(_WIN32)
    const fs::path data = folderFrom("APPDATA", ".");
#elif defined(__APPLE__)
    const fs::path data = folderFrom("HOME", ".") / "Library" / "Application Support";
#else
    const fs::path data = folderFrom("XDG_DATA_HOME", folderFrom("HOME", ".") / ".local" / "share");
#endif
    return data / "missile-command" / "highscores.txt";
}
