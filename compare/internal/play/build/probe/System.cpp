// Time, chance, files and the screen. The linker sends the game's own calls of NAME to __wrap_NAME.
#include "Probe.hpp"

#include <chrono>
#include <cstdarg>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <fcntl.h>
#include <random>
#include <sys/resource.h>
#include <unistd.h>

namespace probe {

constexpr double shortestPause = 0.1; // a shorter sleep is the game's own frame limit
constexpr double consolePause = 3;
constexpr rlim_t largestFile = 64UL << 20U;

static unsigned seed() {
    const char* text = std::getenv("PROBE_SEED");
    return text != nullptr ? static_cast<unsigned>(std::strtoul(text, nullptr, 10)) : 0;
}

static double now() {
    idle();
    return state().now;
}

// Each seed has a day of its own.
static std::chrono::nanoseconds sinceEpoch() {
    const std::chrono::duration<double> played(now());
    return std::chrono::hours(24 * (20'000 + seed())) + std::chrono::duration_cast<std::chrono::nanoseconds>(played);
}

static int sleepFor(double seconds) {
    if (!isMainThread()) {
        return usleep(1000);
    }
    const double end = state().now + seconds;
    while (seconds >= shortestPause && state().now < end) {
        standStill();
    }
    state().now = std::max(state().now, end);
    return 0;
}

// Asks which file a path from Windows means. Libraries use absolute paths, and are left alone.
static std::string located(const char* path, bool reads) {
    if (path == nullptr || path[0] == '/' || std::strchr(path, '\n') != nullptr || !isMainThread()) {
        return path != nullptr ? path : "";
    }
    send(std::string(reads ? "read " : "write ") + path + '\n');
    return receive();
}

template <typename Function>
static Function* original(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

__attribute__((constructor)) static void setLimits() {
    const rlimit files{largestFile, largestFile};
    const rlimit none{0, 0};
    setrlimit(RLIMIT_FSIZE, &files);
    setrlimit(RLIMIT_CORE, &none);
}

} // namespace probe

sf::Clock::Clock() : m_startTime(microseconds(static_cast<Int64>(probe::now() * 1e6))) {}

sf::Time sf::Clock::getElapsedTime() const {
    return Clock().m_startTime - m_startTime;
}

sf::Time sf::Clock::restart() {
    const Time elapsed = getElapsedTime();
    m_startTime += elapsed;
    return elapsed;
}

void sf::sleep(Time duration) {
    probe::sleepFor(duration.asSeconds());
}

std::chrono::steady_clock::time_point std::chrono::steady_clock::now() noexcept {
    return time_point(probe::sinceEpoch());
}

std::chrono::system_clock::time_point std::chrono::system_clock::now() noexcept {
    return time_point(probe::sinceEpoch());
}

std::random_device::result_type std::random_device::_M_getval() { // NOLINT(readability-convert-member-functions-to-static)
    static std::minstd_rand numbers(1'000'003UL * probe::seed());
    return static_cast<result_type>(numbers());
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

time_t __wrap_time(time_t* result) {
    const time_t seconds = std::chrono::duration_cast<std::chrono::seconds>(probe::sinceEpoch()).count();
    return result != nullptr ? *result = seconds : seconds;
}

clock_t __wrap_clock() {
    return static_cast<clock_t>(probe::now() * CLOCKS_PER_SEC);
}

int __wrap_nanosleep(const timespec* length, timespec* /*left*/) {
    return probe::sleepFor(static_cast<double>(length->tv_sec) + static_cast<double>(length->tv_nsec) / 1e9);
}

// For system("pause") and system("cls").
int __wrap_system(const char* command) {
    return probe::sleepFor(command != nullptr && strcasestr(command, "pause") != nullptr ? probe::consolePause : 0);
}

// SFML unloads the graphics driver at exit, whose globals would then look like leaks.
int dlclose(void* /*library*/) noexcept {
    return 0;
}

// SFML waits until a new window can be seen, and other runs have their windows on the same screen.
// So it opens on top, with the screen locked meanwhile.
int XMapWindow(void* display, unsigned long window) {
    probe::original<int(void*)>("XGrabServer")(display);
    probe::original<decltype(XMapWindow)>("XMapRaised")(display, window);
    return probe::original<int(void*)>("XUngrabServer")(display);
}

FILE* fopen(const char* path, const char* mode) {
    return probe::original<decltype(fopen)>("fopen")(probe::located(path, mode[0] == 'r').c_str(), mode);
}

FILE* fopen64(const char* path, const char* mode) {
    return fopen(path, mode); // NOLINT(cppcoreguidelines-owning-memory)
}

int open(const char* path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const mode_t mode = (flags & O_ACCMODE) != O_RDONLY || (flags & O_CREAT) != 0 ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return openat(AT_FDCWD, probe::located(path, (flags & O_CREAT) == 0).c_str(), flags, mode);
}

int open64(const char* path, int flags, ...) __attribute__((alias("open")));
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
