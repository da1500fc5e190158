package project

import (
	"regexp"
	"slices"
	"strings"
)

// This file deals with names that are free in Visual Studio, but taken in our libraries.

// ownSuffix sets the student's name apart from the library's. It is taken out of the compiler's messages.
const ownSuffix = "__own"

// takenByC are declared by the C headers in our prelude, for POSIX or for a header that the student may not have had.
const takenByC = `index rindex random srandom initstate setstate bcopy bzero bcmp ffs basename finite drem significand
	signgam gamma j0 j1 jn y0 y1 yn sincos exp10 pow10 timezone daylight getdate getline getw putw setkey realpath
	time clock timer_t pid_t locale_t cpu_set_t`

// takenByLinker are defined by the C library, in parts of it that a game may need.
const takenByLinker = `read write open close stat link unlink access truncate sleep poll select send recv accept
	shutdown sync times environ mkdir rmdir chdir getcwd remove rename lseek pause signal raise err warn`

// takenByStd clash after "using namespace std". Visual Studio has each only with one of its headers.
const takenByStd = `array:array,functional,span list:list,functional,unordered_map,unordered_set queue:queue
	stack:stack,regex deque:deque,queue,stack set:set function:functional bind:functional thread:thread,future
	mutex:mutex,thread,future barrier:barrier span:span,format any:any variant:variant bitset:bitset
	complex:complex path:filesystem format:format,chrono print:print lock:mutex optional:optional,chrono
	placeholders:functional random_device:random unordered_map:unordered_map,functional`

// mathConstant is a macro here, but in Visual Studio only for those who ask for it.
var mathConstant = regexp.MustCompile(`^M_(E|PI|PI_[24]|[12]_PI|SQRT2|SQRT1_2|LN2|LN10)$`)

// declaresGlobal reports whether a word is the name in a declaration outside all classes, functions and namespaces.
func declaresGlobal(code tokens, index int) bool {
	if !code.isWord(index) || code[index].scope != global || code[index].depth > 0 ||
		!code.is(index+1, "=", ";", ",", "[", "{", "(", ":") {
		return false
	}
	if code.is(index-1, ",") {
		return !code.is(index+1, "(", "{") // that is a constructor's list of members
	}
	return (code.isWord(index-1) || code.is(index-1, "*", "&", ">")) && !code.statement(index).has("=", "namespace")
}

// freeNames renames the student's own globals where they clash with ours.
func freeNames(own files) {
	declared := map[string]bool{}
	for _, source := range own {
		for index, next := range source.code {
			isConstant := source.code.is(index+1, "=", "{") && mathConstant.MatchString(next.text)
			if isConstant || declaresGlobal(source.code, index) {
				declared[next.text] = true
			}
			for _, name := range globalEnumerators(source.code, index) {
				declared[name] = true
			}
		}
	}
	clashing := clashingNames(own, declared)
	for _, source := range own {
		for index, next := range source.code {
			if !clashing[next.text] && isLinked(source.code, index) {
				next.after = ` [[gnu::abi_tag("own")]]` // which gives it another name for the linker only
			}
		}
	}
	for name := range clashing {
		rename(own, name)
	}
}

// globalEnumerators returns the names in a plain enum outside all classes, whose brace is at an index.
func globalEnumerators(code tokens, index int) (names []string) {
	if !code.is(index, "{") || code[index].scope != global {
		return nil
	}
	if head := code.statement(index); head.has("enum") && !head.has("class", "struct", "(") {
		for _, enumerator := range argumentsAt(code, index) {
			names = append(names, enumerator.at(0))
		}
	}
	return names
}

func isLinked(code tokens, index int) bool {
	return declaresGlobal(code, index) && slices.Contains(strings.Fields(takenByLinker), code.at(index)) &&
		!code.is(index+1, ":") && !code.is(index-1, "class", "struct", "enum", "using") &&
		!code.statement(index).has("typedef", `"C"`) && (!code.is(index+1, "(") || isLiteral(code.at(index+2)))
}

func isLiteral(text string) bool {
	return text == "true" || text == "false" || text != "" && strings.ContainsAny(text[:1], `0123456789"'`)
}

func clashingNames(own files, declared map[string]bool) map[string]bool {
	clashing := map[string]bool{}
	for name := range declared {
		if mathConstant.MatchString(name) || slices.Contains(strings.Fields(takenByC), name) {
			clashing[name] = true
		}
	}
	for entry := range strings.FieldsSeq(takenByStd) {
		name, headers, _ := strings.Cut(entry, ":")
		included := strings.Fields("<" + strings.ReplaceAll(headers, ",", "> <") + ">")
		if declared[name] && own.read("using", "namespace", "std") && !own.have(included...) {
			clashing[name] = true
		}
	}
	return clashing
}

// rename changes a name wherever it cannot be the library's.
func rename(own files, name string) {
	isMember := own.count(func(code tokens, index int) bool {
		return code.is(index, name) && code[index].scope == inClass && code[index].depth == 0
	}) > 0
	isFunction := own.count(func(code tokens, index int) bool {
		return code.reads(index, name, "(") && declaresGlobal(code, index)
	}) > 0
	if isFunction && name == "getline" {
		return // it is an overload
	}
	for _, source := range own {
		for index, next := range source.all {
			switch all := source.all; {
			case next.text != name:
			case all.is(index-1, "::") && all.is(index-2, "std", "sf", "chrono", "filesystem", "fs"):
			case all.is(index-1, ".", "->") && !isMember:
			case !isFunction && next.scope == inBlock && isCallOfClock(all, index):
			default:
				next.text += ownSuffix
			}
		}
	}
}

func isCallOfClock(code tokens, index int) bool {
	return code.reads(index, "clock", "(", ")") ||
		code.reads(index, "time", "(") && code.is(index+2, "0", "NULL", "nullptr", "&")
}
