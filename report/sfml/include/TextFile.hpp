#pragma once

#include <filesystem>
#include <istream>
#include <string>

// Reads the next line of a UTF-8 file, without the mark and the line end that Windows adds. Returns
// false at the end. Throws std::runtime_error if the file cannot be read, or is no such text.
bool readLine(std::istream& file, std::string& line);

// Writes a new file and then renames it, so that a crash or a full disk leaves the old one whole.
// Throws std::runtime_error if it cannot.
void replaceFile(const std::filesystem::path& path, const std::string& text);
