package machine

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Classes names the student's classes whose objects are traced, each with all its bases.
type Classes map[string][]string

// ofMethods returns the class of each function that is a method of a traced class, or of a base of one.
func (c Classes) ofMethods(functions map[int]string) map[int]string {
	known := map[string]bool{}
	for class, bases := range c {
		known[class] = true
		for _, base := range bases {
			known[base] = true
		}
	}
	methods := map[int]string{}
	for number, name := range functions {
		name = shortName(name)
		if class := name[:max(strings.LastIndex(name, "::"), 0)]; known[class] {
			methods[number] = class
		}
	}
	return methods
}

var templateArguments = regexp.MustCompile(`<[^<>]*>`)

// shortName returns "Tower::draw" for "Tower::draw(sf::RenderWindow&) const".
func shortName(function string) string {
	if function == "__original_main" || function == "__main_argc_argv" {
		return "main"
	}
	name, _, _ := strings.Cut(strings.ReplaceAll(function, "(anonymous namespace)::", ""), "(")
	for templateArguments.MatchString(name) {
		name = templateArguments.ReplaceAllString(name, "")
	}
	return name[strings.LastIndex(name, " ")+1:]
}

var mangledPart = regexp.MustCompile(`^(?:St|\d{1,3})`)

// typeName returns "game::Tower" for "N4game5TowerE", and the name as it is if it has another form.
func typeName(mangled string) string {
	var parts []string
	rest := strings.TrimPrefix(mangled, "N")
	for prefix := mangledPart.FindString(rest); prefix != ""; prefix = mangledPart.FindString(rest) {
		length, _ := strconv.Atoi(prefix) // "St" has none
		end := min(len(prefix)+length, len(rest))
		if part := rest[len(prefix):end]; prefix == "St" {
			parts = append(parts, "std")
		} else if !strings.HasPrefix(part, "_") { // an inline or unnamed namespace
			parts = append(parts, part)
		}
		rest = rest[end:]
	}
	if parts == nil {
		return mangled
	}
	return strings.Join(parts, "::")
}

// tracer finds the object behind each draw call.
type tracer struct {
	program   *Program
	memory    *memory
	owners    []Owner
	numbers   map[ownerKey]int32
	types     map[uint32]string // the traced class that each table of virtual functions is for
	callsSeen uint32            // how many had been made at the last draw
	names     map[int]string
	lastStack []string
}

// object is one of a traced class.
type object struct {
	class   string
	address uint32
}

func newTracer(program *Program, memory *memory) tracer {
	return tracer{
		program: program, memory: memory, owners: []Owner{{}},
		numbers: map[ownerKey]int32{}, types: map[uint32]string{}, names: map[int]string{},
	}
}

// ownerKey is an [Owner] in a form that is quick to look up.
type ownerKey struct {
	class       string
	object      Identity
	drawn, made uint32
}

// ownerOf returns the number of the owner of the shape at an address.
func (t *tracer) ownerOf(shape uint32) int32 {
	const mostOwners = 1 << 20
	found := t.trace(shape)
	key := ownerKey{class: found.class, drawn: t.memory.lineNumber()}
	key.object, key.made = t.memory.identify(found.address)
	number, known := t.numbers[key]
	if !known && len(t.owners) < mostOwners {
		owner := Owner{key.class, key.object, t.memory.lineNumbered(key.drawn), t.memory.lineNumbered(key.made)}
		number, t.owners = int32(len(t.owners)), append(t.owners, owner)
		t.numbers[key] = number
	}
	return number
}

// trace returns the object that holds a shape, or that draws it, or that has just handed it out.
func (t *tracer) trace(shape uint32) object {
	const largestObject = 1024
	asked := t.lastAsked()
	if holder := t.holder(shape); holder.class != "" {
		return holder
	} else if drawer := t.innermost(); drawer.class != "" {
		return drawer
	} else if asked.class != "" && shape-asked.address < largestObject {
		return asked
	}
	return object{address: shape}
}

// innermost returns the traced object whose method is running.
func (t *tracer) innermost() object {
	for depth := t.memory.depth(); depth > 0; depth-- {
		if found := t.objectOf(t.memory.running(depth - 1)); found.class != "" {
			return found
		}
	}
	return object{}
}

// lastAsked returns the last traced object that has had a method called since the draw before this one.
func (t *tracer) lastAsked() object {
	made, seen := t.memory.callsMade(), t.callsSeen
	t.callsSeen = made
	for back := uint32(1); back <= min(made-seen, mostRecent); back++ {
		if found := t.objectOf(t.memory.recent(made - back)); found.class != "" {
			return found
		}
	}
	return object{}
}

// forgetCalls keeps the calls of one frame from being taken for those of the next.
func (t *tracer) forgetCalls() { t.callsSeen = t.memory.callsMade() }

func (t *tracer) objectOf(running call) object {
	class := t.program.methods[running.function]
	if class == "" {
		return object{}
	}
	whole := t.wholeObject(running.object)
	if whole.class == class || slices.Contains(t.program.classes[whole.class], class) {
		return whole
	} else if _, isTraced := t.program.classes[class]; isTraced {
		return object{class, running.object}
	}
	return object{}
}

// wholeObject returns the traced object that has a pointer to its virtual functions at an address.
// Before those functions stand the distance to the object's start, and its std::type_info.
func (t *tracer) wholeObject(address uint32) object {
	table := t.memory.word(address)
	if table >= t.program.game.Heap || table%wordSize != 0 {
		return object{}
	}
	class, known := t.types[table]
	if !known {
		class = typeName(t.memory.text(t.memory.word(t.memory.word(table-wordSize) + wordSize)))
		if _, isTraced := t.program.classes[class]; !isTraced {
			class = ""
		}
		t.types[table] = class
	}
	if class == "" {
		return object{}
	}
	return object{class, address + t.memory.word(table-2*wordSize)}
}

// holder returns the traced object that a shape is, or is a part of on the heap.
func (t *tracer) holder(shape uint32) object {
	const furthest = 2048
	if itself := t.wholeObject(shape); itself.class != "" { // its class derives from a shape
		return itself
	}
	block := t.memory.blockOf(shape)
	if block == 0 || !t.beginsWithObject(block) {
		return object{}
	}
	// A vector's block has several objects.
	for address := shape; address >= block && shape-address < furthest; address -= wordSize {
		if found := t.wholeObject(address); found.class != "" {
			return found
		}
	}
	return object{}
}

// beginsWithObject allows for the counters that std::make_shared puts first.
func (t *tracer) beginsWithObject(block uint32) bool {
	const counters = 3 * wordSize
	return slices.ContainsFunc([]uint32{0, counters, counters + wordSize}, func(offset uint32) bool {
		return t.wholeObject(block+offset).class != ""
	})
}

// stack returns the names of the student's functions that are running. Frames share it while it stays the same.
func (t *tracer) stack() []string {
	names := make([]string, 0, 16)
	for depth := range t.memory.depth() {
		function := t.memory.running(depth).function
		if _, known := t.names[function]; !known {
			t.names[function] = shortName(t.program.game.Functions[function])
		}
		names = append(names, t.names[function])
	}
	if !slices.Equal(names, t.lastStack) {
		t.lastStack = slices.Clone(names)
	}
	return t.lastStack
}
