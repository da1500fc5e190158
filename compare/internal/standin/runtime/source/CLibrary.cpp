// The parts of the C library that must behave as in Visual Studio, or that WebAssembly lacks.
// The linker sends every call of NAME to __wrap_NAME, and __real_NAME is the original.
#include <array>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <host/Desktop.hpp>
#include <host/System.hpp>
#include <sys/stat.h>
#include <unistd.h>

namespace runtime {

static unsigned& randomState() {
    static unsigned only = 1 + host::seed();
    return only;
}

[[gnu::constructor(200)]] static void enterWorkingDirectory() {
    std::array<char, 1024> path{};
    host::workingDirectory(path.data(), path.size());
    chdir(path.data());
}

extern "C" {

void __wrap_srand(unsigned seed) {
    randomState() = seed + host::seed();
}

// Visual Studio's generator, from 0 to 32767. Close seeds give close first numbers, there as here.
int __wrap_rand() {
    randomState() = randomState() * 214013U + 2531011U;
    return static_cast<int>(randomState() >> 16U & 0x7FFFU);
}

// Milliseconds since the start, as in Visual Studio.
clock_t __wrap_clock() {
    return host::now() / 1000;
}

// No command is run. A pause is taken to last until a person has read the screen.
int __wrap_system(const char* command) {
    constexpr long long readingTime = 3'000'000;
    if (command != nullptr && strcasestr(command, "pause") != nullptr) {
        host::sleep(readingTime);
    }
    return 0;
}

int __wrap_pthread_create(void* /*thread*/, const void* /*attributes*/, void* (*/*run*/)(void*),
                          void* /*argument*/) {
    host::unsupported("threads, such as std::thread and std::async");
}

std::FILE* __real_fopen(const char* path, const char* mode);

std::FILE* __wrap_fopen(const char* path, const char* mode) {
    host::useTextMode(std::strchr(mode, 'b') == nullptr);
    std::FILE* file = __real_fopen(path, mode);
    host::useTextMode(false);
    return file;
}

int __real_stat(const char* path, struct stat* status);

// WebAssembly has no permissions, and a game that asks must find that all is allowed.
int __wrap_stat(const char* path, struct stat* status) {
    const int result = __real_stat(path, status);
    status->st_mode |= S_IRWXU | S_IRWXG | S_IRWXO;
    return result;
}
}

} // namespace runtime
