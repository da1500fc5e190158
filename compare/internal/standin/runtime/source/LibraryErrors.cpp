// Where the C++ library would throw, as std::stoi does, our build of it only prints a message and
// aborts. This turns the message back into the exception, and reports the other ways to abort.
#include "Heap.hpp"

#include <cstdarg>
#include <cstring>
#include <exception>
#include <filesystem>
#include <host/Checks.hpp>
#include <ios>
#include <stdexcept>
#include <string_view>
#include <system_error>
#include <typeinfo>

namespace runtime {

[[noreturn]] static void stop(host::Fault fault, const char* detail = nullptr) {
    host::fault(fault, detail);
    __builtin_trap();
}

// The library has no code to clean up with, so a message that it made would be left as a leak.
template <typename Error>
[[noreturn]] static void throwWithMessage(const char* message) {
    const Error error(message);
    if (isAllocated(message)) {
        release(message);
    }
    throw error; // NOLINT(misc-throw-by-value-catch-by-reference)
}

static void throwIfMessageOnly(std::string_view type, const char* message) {
    if (type == "invalid_argument") {
        throwWithMessage<std::invalid_argument>(message);
    } else if (type == "out_of_range") {
        throwWithMessage<std::out_of_range>(message);
    } else if (type == "length_error") {
        throwWithMessage<std::length_error>(message);
    } else if (type == "overflow_error") {
        throwWithMessage<std::overflow_error>(message);
    } else if (type == "runtime_error") {
        throwWithMessage<std::runtime_error>(message);
    } else if (type == "ios_base::failure") {
        throwWithMessage<std::ios_base::failure>(message);
    }
}

[[noreturn]] void libraryAbort(const char* format, ...) asm(
    "_ZNSt3__222__libcpp_verbose_abortEPKcz"); // std::__libcpp_verbose_abort, less its noexcept

void libraryAbort(const char* format, ...) {
    const std::string_view text = format;
    const std::string_view type = text.substr(0, text.find(" was thrown"));
    std::va_list arguments;
    va_start(arguments, format);
    const auto has = [text](const char* part) { return text.find(part) != std::string_view::npos; };
    const int code = has("%i") ? va_arg(arguments, int) : 0;
    const char* message = has("%s") ? va_arg(arguments, const char*) : format;
    va_end(arguments);
    throwIfMessageOnly(type, message);
    if (type == "system_error") {
        throw std::system_error(code, std::generic_category(), message);
    }
    if (type == "filesystem_error") {
        throw std::filesystem::filesystem_error("", std::make_error_code(std::errc::io_error));
    }
    if (type == "bad_cast") {
        throw std::bad_cast();
    }
    stop(host::Fault::FailedCheck, message);
}

[[gnu::constructor(3)]] static void reportTerminate() {
    std::set_terminate([] { stop(host::Fault::Terminate); });
}

// The linker sends every call of NAME to __wrap_NAME.
extern "C" {

void __wrap_abort() {
    stop(host::Fault::Abort);
}

void __wrap___assert_fail(const char* condition, const char* /*file*/, int /*line*/,
                          const char* /*function*/) {
    stop(host::Fault::FailedCheck, condition);
}

void __wrap___cxa_pure_virtual() {
    stop(host::Fault::PureVirtualCall);
}

void __wrap___cxa_bad_cast() {
    throw std::bad_cast();
}

void __wrap___cxa_bad_typeid() {
    throw std::bad_typeid();
}
}

} // namespace runtime
