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
	block      *cpp.Block
	leaves     bool // see [cpp.Action.Leaves]
	isInSwitch bool // a break leaves a switch, and not a loop
}

func (c context) enter(block cpp.Block) context {
	isBranch := block.Kind == cpp.Then || block.Kind == cpp.Else
	block.Outer = c.block
	c.block, c.leaves = &block, c.leaves && isBranch
	c.isInSwitch = c.isInSwitch && isBranch
	return c
}

// sides returns the contexts of the two sides of an if.
func (c context) sides(condition *node) (then, otherwise context) {
	then = c.enter(cpp.Block{Kind: cpp.Then, Text: condition.text})
	return then, c.enter(cpp.Block{Kind: cpp.Else, Text: condition.text, Rival: then.block})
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
		at = at.enter(b.loop(n))
		b.add(n.child("condition"), at, cpp.Action{Kind: cpp.Test})
	case "for_range_loop":
		b.rangeFor(n, at)
		return
	case "switch_statement":
		b.cases(n, at)
		return
	case "lambda_expression":
		at = at.enter(cpp.Block{Kind: cpp.Lambda})
	case "compound_statement":
		at.leaves = at.leaves || endsInJump(n)
	case "class_specifier", "struct_specifier":
		b.class(n, n.child("name").text, &scope{})
		return
	case "enum_specifier":
		b.enum(n)
	case "alias_declaration", "type_definition", "using_declaration":
		b.declaration(n, &scope{name: b.function.Scope})
		return
	case "declaration":
		b.locals(n, at)
	default:
		b.expression(n, at)
	}
	for _, child := range n.children {
		b.read(child, at)
	}
}

func (b bodyReader) branch(n *node, at context) {
	condition := n.child("condition")
	b.add(condition, at, cpp.Action{Kind: cpp.Test})
	b.read(condition, at)
	then, otherwise := at.sides(condition)
	b.read(n.child("consequence"), then)
	b.read(n.child("alternative"), otherwise)
}

// cases reads a switch. A case that the one before it runs into is no rival of that one.
func (b bodyReader) cases(n *node, at context) {
	b.read(n.child("condition"), at)
	subject := n.child("condition").child("value").text
	at.isInSwitch = true
	var rival *cpp.Block
	for _, label := range n.child("body").children {
		value := label.child("value").text
		if value != "" {
			b.add(label.child("value"), at, binary(cpp.Operation, subject, "==", value))
		}
		inside := at.enter(cpp.Block{Kind: cpp.Then, Text: "case " + value, Rival: rival})
		b.read(label, inside)
		if endsInJump(label) || endsInJump(label.lastChild()) {
			rival = inside.block
		} else if last := label.lastChild(); last.field != "value" && last.kind != "default" {
			rival = nil
		}
	}
}

func endsInJump(n *node) bool {
	last := n.lastChild().kind
	return last == "break_statement" || last == "return_statement"
}

func (b bodyReader) loop(n *node) cpp.Block {
	block := cpp.Block{Place: b.head(n), Kind: cpp.Loop, Text: n.child("condition").text, Step: n.child("update").text}
	if start := n.child("initializer"); start.kind == "declaration" {
		counter := declare(start, start.child("declarator"))
		block.Variable, block.Start = counter.name, counter.value.text
	} else if start.kind == "assignment_expression" {
		block.Variable, block.Start = start.child("left").text, start.child("right").text
	}
	return block
}

func (b bodyReader) head(n *node) cpp.Place {
	return cpp.Place{File: b.path, Line: n.line, Last: n.line}
}

func (b bodyReader) rangeFor(n *node, at context) {
	element := declare(n, n.child("declarator"))
	element.value = n.child("right")
	local := b.variable(n, element)
	local.Last = local.Line
	b.function.Locals = append(b.function.Locals, local)
	b.read(element.value, at)
	loop := cpp.Block{Place: b.head(n), Kind: cpp.RangeFor, Text: element.value.text, Variable: element.name}
	b.read(n.child("body"), at.enter(loop))
}

// locals reads a declaration. One that makes an object counts as a call of its constructor too.
func (b bodyReader) locals(n *node, at context) {
	for _, child := range n.all("declarator") {
		declared := declare(n, child)
		if n.child("value").exists() { // in a condition
			declared.value = n.child("value")
		} else if declared.signature != nil { // "Tower tower(place);" looks like a function
			declared.value = declared.signature.child("parameters")
		}
		b.function.Locals = append(b.function.Locals, b.variable(n, declared))
		isBuilt := !declared.value.exists() || strings.HasSuffix(declared.value.kind, "_list")
		isBuilt = isBuilt && n.child("type").kind != "primitive_type"
		if kind := declared.kind; isBuilt && kind.Pointers == 0 && !kind.Reference {
			name := cpp.LastPart(kind.Name)
			target := strings.TrimSuffix(strings.TrimSuffix(kind.Name, name), "::")
			b.add(&node{text: kind.Name + declared.value.text, line: n.line, last: n.last}, at,
				cpp.Action{Kind: cpp.Call, Target: target, Name: name, Arguments: texts(declared.value),
					Length: kind.Length})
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
		made := cpp.ParseType(n.child("type").text + n.child("declarator").text)
		if made.Name == "std::add_pointer_t" && made.Arguments != nil { // see package preprocess
			made.Name = made.Arguments[0].Text + "*"
		}
		b.add(n, at, cpp.Action{Kind: cpp.New, Name: made.Name, Arguments: texts(n.child("arguments")),
			Length: made.Length})
	case "delete_expression":
		target := n.lastChild().text
		keyword := cpp.ParseType(strings.TrimSuffix(n.text, target)) // "delete[]" reads as an array of unknown length
		b.add(n, at, cpp.Action{Kind: cpp.Delete, Target: target, Length: keyword.Length})
	case "break_statement":
		if !at.isInSwitch {
			b.add(n, at, cpp.Action{Kind: cpp.Break})
		}
	case "continue_statement":
		b.add(n, at, cpp.Action{Kind: cpp.Continue})
	case "update_expression":
		sign := strings.TrimPrefix(strings.TrimPrefix(n.child("operator").text, "+"), "-")
		b.add(n, at, binary(cpp.Assign, n.child("argument").text, sign+"=", "1"))
	case "binary_expression":
		if sign := n.child("operator").text; strings.ContainsAny(sign, "<>=/") {
			b.add(n, at, binary(cpp.Operation, n.child("left").text, sign, n.child("right").text))
		}
	case "return_statement":
		b.add(n, at, cpp.Action{Kind: cpp.Return, Arguments: []string{n.lastChild().text}})
	case "assignment_expression":
		b.assign(n, n.child("right"), at)
	case "field_initializer":
		b.add(n, at, binary(cpp.Assign, n.children[0].text, "=", strings.Join(texts(n.lastChild()), ", ")))
	}
}

// assign reads "a = test ? b : c" as an if with two assignments.
func (b bodyReader) assign(n, value *node, at context) {
	if value.kind == "conditional_expression" {
		then, otherwise := at.sides(value.child("condition"))
		b.assign(n, value.child("consequence"), then)
		b.assign(n, value.child("alternative"), otherwise)
		return
	}
	b.add(n, at, binary(cpp.Assign, n.child("left").text, n.child("operator").text, value.text))
}

func binary(kind cpp.ActionKind, left, sign, right string) cpp.Action {
	return cpp.Action{Kind: kind, Target: left, Name: sign, Arguments: []string{right}}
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
