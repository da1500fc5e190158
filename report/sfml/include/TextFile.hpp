#pragma once

#include <filesystem>
#include <string>
#include <vector>

// The functions that use a file throw std::runtime_error if they cannot.

// Returns the lines of a UTF-8 file, without the marks and line ends that Windows adds.
std::vector<std::string> readLines(const std::filesystem::path& path);

// Writes a new file and then renames it, so that a crash or a full disk leaves the old one whole.
void replaceFile(const std::filesystem::path& path, const std::string& text);

// Copies a file to the first free name of NAME.backup-1, -2 and so on, and returns that name.
std::filesystem::path backUp(const std::filesystem::path& path);

std::vector<std::string> splitWords(const std::string& text);
