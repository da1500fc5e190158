package project

import "slices"

// sharesState reports whether compiling all sources as one could change what they mean: where a header gives
// each source a variable of its own, or two sources have the same private name.
func sharesState(all files, sources []string) bool {
	owners := map[string]*file{}
	for _, next := range all {
		isHeader := !slices.Contains(sources, next.path)
		for name, isVariable := range privateNames(next.code) {
			if isHeader && isVariable && next.isOwn || !isHeader && owners[name] != nil {
				return true
			}
			if !isHeader {
				owners[name] = next
			}
		}
	}
	return false
}

// privateNames returns what is declared static or in a namespace with no name, and whether it has state that changes.
func privateNames(code tokens) map[string]bool {
	names, unnamedUntil := map[string]bool{}, 0
	for index, next := range code {
		if code.reads(index, "namespace", "{") {
			unnamedUntil = code.closing(index + 1)
		}
		if next.scope > inNamespace || next.depth > 0 || !code.isWord(index) ||
			!code.is(index+1, "=", ";", "[", "{", "(") {
			continue
		}
		head := code.statement(index)
		if len(head) == 0 || !head.has("static") && index > unnamedUntil || head.has("=", "(", "using", "namespace") {
			continue
		}
		if body := code.closing(index+1) + 1; code.is(index+1, "(") && code.is(body, "{") {
			names[next.text] = code[body:code.closing(body)].has("static")
		} else {
			names[next.text] = !head.has("const", "constexpr", "class", "struct", "enum") ||
				head.has("*") && !code.is(index-1, "const") && !head.has("char", "constexpr")
		}
	}
	return names
}
