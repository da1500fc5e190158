// Folders. These are not taken from <unistd.h>, whose other names are free on Windows.
#pragma once

namespace visual_studio {
int makeFolder(const char* path, unsigned mode) asm("mkdir");
}

int _chdir(const char* path) asm("chdir");
int _rmdir(const char* path) asm("rmdir");
char* _getcwd(char* path, int size) asm("getcwd");

inline int _mkdir(const char* path) {
    return visual_studio::makeFolder(path, 0);
}

inline int mkdir(const char* path) {
    return _mkdir(path);
}
