// Throwing and catching, which the compiler's own library was built without.
// The names and what they must do are those of the Itanium C++ ABI.
#include "Thrown.hpp"

#include <cstdlib>
#include <exception>
#include <host/Checks.hpp>

// WebAssembly tells kinds of exception apart by tags, and this is the one for C++.
asm(".globl __cpp_exception\n.tagtype __cpp_exception i32\n__cpp_exception:");

namespace runtime {

// The innermost exception that a catch block is handling.
static Thrown*& caught() {
    static Thrown* only;
    return only;
}

static Thrown* thrownOf(void* object) {
    return static_cast<Thrown*>(object) - 1;
}

[[noreturn]] static void raise(Thrown* thrown) {
    void* object = thrown->object();
    const bool hasMessage = canCatch(typeid(std::exception), *thrown->type, object);
    host::throwing(thrown->type->name(),
                   hasMessage ? static_cast<std::exception*>(object)->what() : nullptr);
    __builtin_wasm_throw(0, thrown);
}

extern "C" {

void* __cxa_allocate_exception(std::size_t size) noexcept {
    void* memory = std::calloc(1, sizeof(Thrown) + size);
    if (memory == nullptr) {
        host::outOfMemory();
    }
    return static_cast<Thrown*>(memory)->object();
}

void __cxa_free_exception(void* object) noexcept {
    std::free(thrownOf(object));
}

[[noreturn]] void __cxa_throw(void* object, std::type_info* type, void* (*destroy)(void*)) {
    Thrown* thrown = thrownOf(object);
    thrown->type = type;
    thrown->destroy = destroy;
    thrown->asCaught = object;
    raise(thrown);
}

[[noreturn]] void __cxa_rethrow() {
    if (caught() == nullptr) {
        std::terminate();
    }
    caught()->isRethrown = true;
    raise(caught());
}

void* __cxa_get_exception_ptr(void* exception) noexcept {
    return static_cast<Thrown*>(exception)->asCaught;
}

void* __cxa_begin_catch(void* exception) noexcept {
    auto* thrown = static_cast<Thrown*>(exception);
    thrown->isRethrown = false;
    if (thrown->handlers++ == 0) {
        thrown->outer = caught();
        caught() = thrown;
    }
    return thrown->asCaught;
}

void __cxa_end_catch() {
    Thrown* thrown = caught();
    if (thrown == nullptr || --thrown->handlers > 0) {
        return;
    }
    caught() = thrown->outer;
    if (thrown->isRethrown) {
        return;
    }
    if (thrown->destroy != nullptr) {
        thrown->destroy(thrown->object());
    }
    std::free(thrown);
}
}

} // namespace runtime
