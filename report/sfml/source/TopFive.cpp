#include "TopFive.hpp"

#include "TextFile.hpp"

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <optional>

namespace fs = std::filesystem;

constexpr std::size_t mostDigits = 9; // so that a score fits in an int

static std::optional<TopFive::Entry> parseEntry(const std::string& line) {
    const std::size_t tab = line.find('\t');
    const std::string digits = line.substr(0, tab);
    const std::string name = tab == std::string::npos ? "" : line.substr(tab + 1);
    if (digits.empty() || digits.size() > mostDigits ||
        digits.find_first_not_of("0123456789") != std::string::npos ||
        name.find('\t') != std::string::npos) {
        return std::nullopt;
    }
    return TopFive::Entry{std::stoi(digits), name};
}

TopFive::TopFive(const fs::path& path) : m_path(fs::weakly_canonical(fs::absolute(path))) {
    if (!fs::exists(m_path)) {
        return;
    }
    int number = 0;
    for (const std::string& line : readLines(m_path)) {
        ++number;
        if (const std::optional<Entry> entry = parseEntry(line)) {
            insert(*entry);
        } else if (!line.empty()) {
            std::cerr << m_path << ": line " << number << " skipped: it is not SCORE, tab, NAME\n";
            m_skippedLines = true;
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
    const auto isLower = [&entry](const Entry& other) { return other.score < entry.score; };
    const auto firstLower = std::find_if(m_entries.begin(), m_entries.end(), isLower);
    const auto place = static_cast<std::size_t>(firstLower - m_entries.begin());
    m_entries.insert(firstLower, entry);
    m_entries.resize(std::min(m_entries.size(), capacity));
    return place;
}

void TopFive::save() const {
    if (m_skippedLines) {
        const fs::path backup = backUp(m_path);
        std::cerr << "The original score file is kept as " << backup << '\n';
    }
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
