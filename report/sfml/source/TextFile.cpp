#include "TextFile.hpp"

#include <fstream>
#include <stdexcept>

namespace fs = std::filesystem;

bool readLine(std::istream& file, std::string& line) {
    if (!std::getline(file, line)) {
        if (!file.eof()) {
            throw std::runtime_error("it cannot be read");
        }
        return false;
    }
    const std::string byteOrderMark = "\xEF\xBB\xBF";
    if (line.compare(0, byteOrderMark.size(), byteOrderMark) == 0) {
        line.erase(0, byteOrderMark.size());
    }
    line.erase(line.find_last_not_of(" \t\r") + 1);
    if (line.find('\0') != std::string::npos || line.find('\r') != std::string::npos) {
        throw std::runtime_error("save it as UTF-8, with LF or CRLF line ends");
    }
    return true;
}

void replaceFile(const fs::path& path, const std::string& text) {
    if ((fs::status(path).permissions() & fs::perms::owner_write) == fs::perms::none) {
        throw std::runtime_error("it is read-only");
    }
    fs::create_directories(path.parent_path());
    fs::path temporary = path;
    temporary += ".new";
    std::ofstream file(temporary, std::ios::binary);
    file << text;
    file.close();
    if (!file) {
        throw std::runtime_error("cannot write " + temporary.string());
    }
    fs::rename(temporary, path);
}
