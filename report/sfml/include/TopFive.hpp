#pragma once

#include <filesystem>
#include <string>
#include <vector>

// The five best scores, kept in a text file. Each line has a score, and then a tab and a name if
// there is one. A function that cannot use the file throws std::runtime_error, and leaves it alone.
class TopFive {
public:
    static constexpr std::size_t capacity = 5;

    struct Entry {
        int score = 0;
        std::string name; // in UTF-8, and may be empty
    };

    // Loads the list. A missing file is an empty list. A line that is not understood is an error,
    // since saving would lose it.
    explicit TopFive(const std::filesystem::path& path);

    // Enters and saves a score if it is among the best. Returns its index, or capacity if it is
    // not.
    std::size_t add(int score);

    const std::vector<Entry>& entries() const { return m_entries; }

private:
    std::size_t insert(const Entry& entry);
    void save() const;

    std::filesystem::path m_path;
    std::vector<Entry> m_entries; // best first
};

// Returns highscores.txt in the user's data folder, where the Go version keeps it too.
std::filesystem::path defaultScoreFile();
