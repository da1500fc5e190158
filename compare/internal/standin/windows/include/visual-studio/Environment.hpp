// A game's environment has only the folders of a made-up user. Package project puts them on the
// disk.
#pragma once

// This takes the place of the C library's, also for std::filesystem::temp_directory_path.
extern "C" [[gnu::used]] inline char* getenv(const char* name) {
    static struct {
        const char* name;
        char value[40];
    } variables[] = {
        {"APPDATA", R"(C:\Users\student\AppData\Roaming)"},
        {"LOCALAPPDATA", R"(C:\Users\student\AppData\Local)"},
        {"TEMP", R"(C:\Users\student\AppData\Local\Temp)"},
        {"TMP", R"(C:\Users\student\AppData\Local\Temp)"},
        {"USERNAME", "student"},
        {"USERPROFILE", R"(C:\Users\student)"},
        {"WINDIR", R"(C:\Windows)"},
    };
    for (auto& variable : variables) {
        if (__builtin_strcasecmp(name, variable.name) == 0) {
            return variable.value;
        }
    }
    return nullptr;
}
