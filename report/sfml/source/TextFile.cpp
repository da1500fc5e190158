#include "TextFile.hpp"

#include <fstream>
#include <iterator>
#include <sstream>
#include <stdexcept>
#include <string_view>

namespace fs = std::filesystem;

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

std::vector<std::string> readLines(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    std::vector<std::string> lines;
    for (std::string line; std::getline(file, line);) {
        if (line.compare(0, byteOrderMark.size(), byteOrderMark) == 0) {
            line.erase(0, byteOrderMark.size());
        }
        line.erase(line.find_last_not_of(" \t\r") + 1);
        if (line.find('\0') != std::string::npos || line.find('\r') != std::string::npos) {
            throw std::runtime_error(path.string() +
                                     ": save it as UTF-8, with LF or CRLF line ends");
        }
        lines.push_back(line);
    }
    if (!file.eof()) {
        throw std::runtime_error("cannot read " + path.string());
    }
    return lines;
}

void replaceFile(const fs::path& path, const std::string& text) {
    if ((fs::status(path).permissions() & fs::perms::owner_write) == fs::perms::none) {
        throw std::runtime_error(path.string() + " is read-only");
    }
    fs::create_directories(path.parent_path());
    const fs::path temporary = fs::path(path) += ".new";
    std::ofstream file(temporary, std::ios::binary);
    file << text;
    file.close();
    if (!file) {
        throw std::runtime_error("cannot write " + temporary.string());
    }
    fs::rename(temporary, path);
}

fs::path backUp(const fs::path& path) {
    for (int number = 1;; ++number) {
        fs::path backup = fs::path(path) += ".backup-" + std::to_string(number);
        if (fs::copy_file(path, backup, fs::copy_options::skip_existing)) {
            return backup;
        }
    }
}

std::vector<std::string> splitWords(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), std::istream_iterator<std::string>()};
}
