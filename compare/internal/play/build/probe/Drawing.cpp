// What is drawn, and by whom. Nothing is really drawn, except for a picture.
#include "Probe.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <cxxabi.h>
#include <dlfcn.h>
#include <memory>
#include <sanitizer/asan_interface.h>
#include <typeinfo>
#include <unordered_map>

extern "C" const char __executable_start, _end; // the linker's marks around the program

namespace probe {

// One of the classes that PROBE_CLASSES names, and which of its objects.
struct Owner {
    std::string name;
    std::uintptr_t id = 0;
};

// The game is compiled to report each call, so its stack is known without unwinding.
struct Call {
    const void* function;
    std::uintptr_t serial;
};

struct Stack {
    std::array<Call, 256> calls;
    std::size_t depth;
    std::uintptr_t serial;
    const sf::Drawable* drawable; // the innermost that is of a named class
    bool insideSfml;
};

static Stack& stack() {
    static thread_local Stack only;
    return only;
}

// Returns the named class that a function, or a table of virtual functions, belongs to.
static const std::string& classAt(const void* address) {
    static auto& known = *new std::unordered_map<const void*, std::string>;
    if (address < &__executable_start || address > &_end) {
        return known[nullptr];
    }
    const auto [entry, isNew] = known.try_emplace(address);
    if (Dl_info symbol{}; isNew && dladdr(address, &symbol) != 0 && symbol.dli_sname != nullptr) {
        const std::unique_ptr<char, void (*)(void*)> text(abi::__cxa_demangle(symbol.dli_sname, nullptr, nullptr, nullptr), std::free);
        const std::string full = text ? text.get() : "";
        const std::string table = "vtable for ";
        const std::string name = full.find(table) == 0 ? full.substr(table.size()) : full.substr(0, full.rfind("::", full.find('(')));
        const char* named = std::getenv("PROBE_CLASSES");
        if (named != nullptr && std::string(named).find(' ' + name + ' ') != std::string::npos) {
            entry->second = name;
        }
    }
    return entry->second;
}

static const std::string& classOf(const void* object) {
    return classAt(*static_cast<const void* const*>(object));
}

// Finds the object on the heap that a shape is a member of. The sanitizer is slow to tell, so its
// answers are kept: as offsets, and under the inverse of the address, which hides no leak from it.
static Owner holderOf(const void* shape) {
    static auto& offsets = *new std::unordered_map<std::uintptr_t, std::uintptr_t>;
    const auto* address = static_cast<const char*>(shape);
    const auto [entry, isNew] = offsets.try_emplace(~reinterpret_cast<std::uintptr_t>(shape));
    if (void* block = nullptr; isNew && shape < __builtin_frame_address(0)) {
        std::size_t size = 0;
        if (std::string("heap") == __asan_locate_address(const_cast<void*>(shape), nullptr, 0, &block, &size)) {
            entry->second = static_cast<std::uintptr_t>(address - static_cast<const char*>(block));
        }
    }
    // A vector's block has several objects, and make_shared's has a counter first.
    const char* block = address - entry->second;
    if (entry->second == 0 || (classOf(block).empty() && (entry->second < 16 || classOf(block + 16).empty()))) {
        return {};
    }
    for (address -= entry->second % sizeof(void*); classOf(address).empty();) {
        address -= sizeof(void*);
    }
    return {classOf(address), reinterpret_cast<std::uintptr_t>(address)};
}

// The owner is the sf::Drawable that is being drawn. Failing that, the name comes from the object
// that holds the shape, or from the outermost of the member functions that led here.
static Owner ownerOf(const void* shape) {
    if (const sf::Drawable* drawable = stack().drawable) {
        return {classOf(drawable), reinterpret_cast<std::uintptr_t>(drawable)};
    }
    Owner caller;
    for (std::size_t depth = std::min(stack().depth, stack().calls.size()); depth > 0; --depth) {
        const Call& call = stack().calls[depth - 1];
        if (!classAt(call.function).empty()) {
            caller = {classAt(call.function), call.serial};
        } else if (caller.id != 0) {
            break;
        }
    }
    const Owner holder = holderOf(shape);
    return holder.id == 0 ? caller : Owner{holder.name, caller.id != 0 ? caller.id : holder.id};
}

// At a high frame rate, only the frames just after the input and just before the report are noted.
static bool isRecording() {
    const State& game = state();
    return (game.framesLeft <= 4 || game.framesDone < 2) && !stack().insideSfml;
}

// Returns bounds in the window's pixels, as text.
static std::string pixels(const sf::RenderTarget& target, const sf::Transform& transform, const sf::FloatRect& bounds) {
    const sf::FloatRect port(target.getViewport(target.getView()));
    sf::Transform toPixels;
    toPixels.translate(port.left + port.width / 2, port.top + port.height / 2).scale(port.width / 2, -port.height / 2);
    const sf::FloatRect box = (toPixels * target.getView().getTransform() * transform).transformRect(bounds);
    std::array<char, 100> text{};
    std::snprintf(text.data(), text.size(), " %.1f %.1f %.1f %.1f ", box.left, box.top, box.width, box.height);
    return text.data();
}

// Look is any number that changes with the part's colour or picture.
static void addPart(const void* shape, const std::string& box, const char* form, std::uint32_t look) {
    const Owner owner = ownerOf(shape);
    state().drawing += "part" + box + form + ' ' + std::to_string(look) + ' ' + std::to_string(owner.id) + ' ' + owner.name + '\n';
}

// Notes one of SFML's own drawables, or returns false.
static bool record(const sf::RenderTarget& target, const sf::Drawable& drawable, const sf::Transform& transform) {
    if (const auto* text = dynamic_cast<const sf::Text*>(&drawable)) {
        const std::basic_string<sf::Uint8> utf8 = text->getString().toUtf8();
        std::string letters(utf8.begin(), utf8.end());
        std::replace(letters.begin(), letters.end(), '\n', '\v');
        if (text->getFillColor().a > 0 && text->getFont() != nullptr) {
            state().drawing += "text" + pixels(target, transform, text->getGlobalBounds()) + letters + '\n';
        }
    } else if (const auto* shape = dynamic_cast<const sf::Shape*>(&drawable)) {
        const sf::FloatRect own = shape->getLocalBounds();
        const bool isThin = std::max(own.width, own.height) > 6 * std::min(own.width, own.height);
        const char* plain = isThin ? "line" : "shape";
        if (shape->getFillColor().a > 0 || (shape->getOutlineColor().a > 0 && shape->getOutlineThickness() != 0)) {
            addPart(shape, pixels(target, transform, shape->getGlobalBounds()), shape->getTexture() != nullptr ? "image" : plain, shape->getFillColor().toInteger());
        }
    } else if (const auto* sprite = dynamic_cast<const sf::Sprite*>(&drawable)) {
        const auto texture = static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(sprite->getTexture()));
        const auto corner = static_cast<std::uint32_t>(sprite->getTextureRect().left + 4096 * sprite->getTextureRect().top);
        if (sprite->getColor().a > 0) {
            addPart(sprite, pixels(target, transform, sprite->getGlobalBounds()), "image", sprite->getColor().toInteger() ^ texture ^ corner);
        }
    } else if (const auto* vertices = dynamic_cast<const sf::VertexArray*>(&drawable)) {
        addPart(vertices, pixels(target, transform, vertices->getBounds()), "line", 0);
    } else {
        return false;
    }
    return true;
}

static bool isReal(const sf::RenderTarget& target) {
    return !state().picture.empty() || dynamic_cast<const sf::Window*>(&target) == nullptr;
}

// Calls SFML's own version of a member function, which has the same name in the next library.
template <typename... Arguments>
static void callSfml(const char* symbol, Arguments... arguments) {
    reinterpret_cast<void (*)(Arguments...)>(dlsym(RTLD_NEXT, symbol))(arguments...);
}

} // namespace probe

void sf::RenderTarget::draw(const Drawable& drawable, const RenderStates& states) {
    probe::Stack& stack = probe::stack();
    const Drawable* outer = stack.drawable;
    const bool wasInside = stack.insideSfml;
    if (!probe::isRecording() && !probe::isReal(*this)) {
        return;
    }
    if (!probe::classOf(&drawable).empty()) {
        stack.drawable = &drawable;
    }
    stack.insideSfml = !probe::isRecording() || probe::record(*this, drawable, states.transform);
    if (!stack.insideSfml || probe::isReal(*this)) {
        drawable.draw(*this, states);
    }
    stack.drawable = outer;
    stack.insideSfml = wasInside;
}

void sf::RenderTarget::draw(const Vertex* vertices, std::size_t vertexCount, PrimitiveType type, const RenderStates& states) {
    if (probe::isRecording() && vertexCount > 0) {
        VertexArray copy;
        std::for_each(vertices, vertices + vertexCount, [&copy](const Vertex& vertex) { copy.append(vertex); });
        probe::addPart(vertices, probe::pixels(*this, states.transform, copy.getBounds()), "line", 0);
    }
    if (probe::isReal(*this)) {
        probe::callSfml("_ZN2sf12RenderTarget4drawEPKNS_6VertexEmNS_13PrimitiveTypeERKNS_12RenderStatesE", this, vertices, vertexCount, type, &states);
    }
}

void sf::RenderTarget::clear(const Color& color) {
    if (probe::isReal(*this)) {
        probe::callSfml("_ZN2sf12RenderTarget5clearERKNS_5ColorE", this, &color);
    }
}

void sf::Window::setFramerateLimit(unsigned limit) { // NOLINT(readability-convert-member-functions-to-static)
    probe::state().frameLimit = limit;
}

void sf::Window::setVerticalSyncEnabled(bool enabled) {
    if (enabled) {
        setFramerateLimit(60);
    }
}

void sf::Window::display() {
    probe::State& game = probe::state();
    if (Texture texture; !game.picture.empty() && texture.create(getSize().x, getSize().y)) {
        texture.update(*this);
        texture.copyToImage().saveToFile(game.picture);
    }
    game.picture.clear();
    game.shown = game.drawing + "window " + std::to_string(getSize().x) + ' ' + std::to_string(getSize().y) + ' ' + std::to_string(probe::stack().depth) + '\n';
    ++game.framesDone;
    game.drawing.clear();
    game.window = this;
    game.idleCalls = 0;
    game.frameStart = game.now = std::max(game.now, game.frameStart + game.frameLength);
    if (--game.framesLeft <= 0) {
        probe::report("frame");
    }
}

extern "C" void __cyg_profile_func_enter(void* function, void* /*caller*/) {
    probe::Stack& stack = probe::stack();
    if (stack.depth++ < stack.calls.size()) {
        stack.calls[stack.depth - 1] = {function, ++stack.serial};
    }
}

extern "C" void __cyg_profile_func_exit(void* /*function*/, void* /*caller*/) {
    --probe::stack().depth;
}
