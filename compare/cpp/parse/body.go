package parse

import (
	"strings"

	"missile-command/compare/cpp"
)

// bodyReader collects one function's locals and actions.
type bodyReader struct {
	*reader
	function *cpp.Function
}

// context is where in a function a statement stands.
type context struct {
	block  *cpp.Block
	leaves bool // see [cpp.Action.Leaves]
}

func (c context) enter(kind cpp.BlockKind, text string) context {
	isBranch := kind == cpp.Then || kind == cpp.Else
	return context{&cpp.Block{Kind: kind, Text: text, Outer: c.block}, c.leaves && isBranch}
}

func (b bodyReader) add(n *node, at context, action cpp.Action) {
	action.Place, action.Text, action.Inside, action.Leaves = b.place(n), n.text, at.block, at.leaves
	b.function.Actions = append(b.function.Actions, action)
}

func (b bodyReader) read(n *node, at context) {
	switch n.kind {
	case "if_statement", "conditional_expression":
		b.branch(n, at)
		return
	case "for_statement", "while_statement", "do_statement":
		at = at.enter(cpp.Loop, n.child("condition").text)
		b.add(n.child("condition"), at, cpp.Action{Kind: cpp.Test})
	case "for_range_loop":
		b.rangeFor(n, at)
		return
	case "case_statement":
		at = at.enter(cpp.Then, "case "+n.child("value").text)
	case "lambda_expression":
		at = at.enter(cpp.Lambda, "")
	case "compound_statement":
		last := n.lastChild().kind
		at.leaves = at.leaves || last == "break_statement" || last == "return_statement"
	case "class_specifier", "struct_specifier":
		b.class(n, n.child("name").text, &scope{})
		return
	case "enum_specifier":
		b.enum(n)
	case "declaration":
		b.locals(n, at)
	default:
		b.expression(n, at)
	}
	for _, child := range enabled(n) {
		b.read(child, at)
	}
}

func (b bodyReader) branch(n *node, at context) {
	condition := n.child("condition")
	b.add(condition, at, cpp.Action{Kind: cpp.Test})
	b.read(condition, at)
	b.read(n.child("consequence"), at.enter(cpp.Then, condition.text))
	b.read(n.child("alternative"), at.enter(cpp.Else, condition.text))
}

func (b bodyReader) rangeFor(n *node, at context) {
	element := declare(n, n.child("declarator"))
	element.value = n.child("right")
	local := b.variable(n, element)
	local.Last = local.Line
	b.function.Locals = append(b.function.Locals, local)
	b.read(element.value, at)
	b.read(n.child("body"), at.enter(cpp.RangeFor, element.value.text))
}

// locals reads a declaration. One that makes an object counts as a call of its constructor too.
func (b bodyReader) locals(n *node, at context) {
	for _, child := range n.children {
		if child.field != "declarator" {
			continue
		}
		declared := declare(n, child)
		if n.child("value").exists() { // in a condition
			declared.value = n.child("value")
		} else if declared.signature != nil { // "Tower tower(place);" looks like a function
			declared.value = declared.signature.child("parameters")
		}
		b.function.Locals = append(b.function.Locals, b.variable(n, declared))
		isBuilt := !declared.value.exists() || strings.HasSuffix(declared.value.kind, "_list")
		if kind := declared.kind; isBuilt && kind.Pointers == 0 && !kind.Reference && n.child("type").kind != "primitive_type" {
			name := cpp.LastPart(kind.Name)
			target := strings.TrimSuffix(strings.TrimSuffix(kind.Name, name), "::")
			b.add(&node{text: kind.Name + declared.value.text, line: n.line, last: n.last}, at,
				cpp.Action{Kind: cpp.Call, Target: target, Name: name, Arguments: texts(declared.value)})
		}
	}
}

func (b bodyReader) expression(n *node, at context) {
	switch n.kind {
	case "call_expression":
		b.add(n, at, call(n.child("function"), n.child("arguments")))
	case "compound_literal_expression":
		b.add(n, at, call(n.child("type"), n.child("value")))
	case "new_expression":
		b.add(n, at, cpp.Action{Kind: cpp.New, Name: cpp.ParseType(n.child("type").text).Name, Arguments: texts(n.child("arguments"))})
	case "delete_expression":
		b.add(n, at, cpp.Action{Kind: cpp.Delete, Target: n.lastChild().text})
	case "return_statement":
		b.add(n, at, cpp.Action{Kind: cpp.Return, Arguments: []string{n.lastChild().text}})
	case "assignment_expression":
		b.assign(n, n.child("right"), at)
	case "field_initializer":
		b.add(n, at, cpp.Action{Kind: cpp.Assign, Target: n.children[0].text, Name: "=", Arguments: []string{strings.Join(texts(n.lastChild()), ", ")}})
	}
}

// assign reads "a = test ? b : c" as an if with two assignments.
func (b bodyReader) assign(n, value *node, at context) {
	if value.kind == "conditional_expression" {
		b.assign(n, value.child("consequence"), at.enter(cpp.Then, value.child("condition").text))
		b.assign(n, value.child("alternative"), at.enter(cpp.Else, value.child("condition").text))
		return
	}
	b.add(n, at, cpp.Action{Kind: cpp.Assign, Target: n.child("left").text, Name: n.child("operator").text, Arguments: []string{value.text}})
}

func call(callee, arguments *node) cpp.Action {
	action := cpp.Action{Kind: cpp.Call, Arguments: texts(arguments)}
	if callee.kind == "field_expression" {
		action.Target, callee = callee.child("argument").text, callee.child("field")
	}
	for callee.kind == "qualified_identifier" {
		action.Target, callee = cpp.Qualified(action.Target, callee.child("scope").text), callee.child("name")
	}
	if list := callee.child("arguments"); strings.HasPrefix(callee.kind, "template_") {
		action.Template, callee = strings.Join(texts(list), ", "), callee.child("name")
	}
	action.Name = callee.text
	return action
}

func texts(list *node) (all []string) {
	for _, child := range list.children {
		all = append(all, child.text)
	}
	return all
}
