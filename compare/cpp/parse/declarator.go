package parse

import (
	"cmp"
	"regexp"
	"strings"

	"missile-command/compare/cpp"
)

var (
	pureEnding   = regexp.MustCompile(`=\s*0\s*;?$`)
	templateList = regexp.MustCompile(`<[^<>]*>::`)
)

// declared is one name in a declaration. C++ writes its type on both sides of it, as in "int *list[3]".
type declared struct {
	name      string
	kind      cpp.Type // for a function, its result
	value     *node
	signature *node // nil unless it is a function
}

// declare follows a declarator inwards to its name.
func declare(declaration, declarator *node) declared {
	result := declared{value: &node{}}
	for _, next := range []*node{declaration.after(declarator), declaration.after(declaration.after(declarator))} {
		if next.field == "declarator" {
			break
		} else if next.field == "default_value" {
			result.value = next
		}
	}
	text := declaration.child("type").text
	if defined := declaration.child("type"); defined.child("body").exists() {
		text = defined.child("name").text
	}
	if declaration.has("const") || declaration.has("constexpr") {
		text = "const " + text
	}
	for strings.HasSuffix(declarator.kind, "declarator") {
		inner := declarator.child("declarator")
		switch strings.TrimPrefix(declarator.kind, "abstract_") {
		case "pointer_declarator":
			text += "*"
		case "reference_declarator":
			text, inner = text+"&", declarator.lastChild()
		case "array_declarator":
			text += "[" + declarator.child("size").text + "]"
		case "init_declarator":
			result.value = declarator.child("value")
		case "function_declarator":
			result.signature = declarator
		case "parenthesized_declarator":
			inner = declarator.lastChild()
			if result.signature != nil && strings.HasSuffix(inner.kind, "declarator") {
				result.signature, text = nil, "function" // a pointer to one is a variable
			}
		}
		declarator = inner
	}
	if conversion, isConversion := declareConversion(declarator); isConversion {
		return conversion
	}
	if result.signature != nil {
		text = cmp.Or(result.signature.first("trailing_return_type").lastChild().text, text)
	}
	if declarator.kind != "&&" {
		result.name = templateList.ReplaceAllString(strings.Join(strings.Fields(declarator.text), ""), "::")
	}
	result.kind = cpp.ParseType(text)
	return result
}

// declareConversion reads a declarator such as "Timer::operator bool() const".
func declareConversion(declarator *node) (result declared, found bool) {
	for declarator.kind == "qualified_identifier" {
		result.name += cpp.ParseType(declarator.child("scope").text).Name + "::"
		declarator = declarator.child("name")
	}
	if declarator.kind != "operator_cast" {
		return result, false
	}
	result.name += "operator " + cpp.ParseType(declarator.child("type").text).Short()
	result.value, result.signature = &node{}, &node{}
	declarator.walk(func(n *node) {
		if n.kind == "abstract_function_declarator" {
			result.signature = n
		}
	})
	return result, true
}

func (r *reader) variable(n *node, declared declared) cpp.Variable {
	return cpp.Variable{
		Place: r.place(n), Name: declared.name, Type: declared.kind, Value: declared.value.text,
		Static: n.has("static"),
	}
}

func (r *reader) function(n *node, declared declared, in *scope) {
	name, signature := cpp.LastPart(declared.name), declared.signature
	function := &cpp.Function{
		Place: r.place(n), Name: name, Class: in.class, Result: declared.kind, Access: in.access,
		Scope:   strings.TrimSuffix(cpp.Qualified(in.name, strings.TrimSuffix(declared.name, name)), "::"),
		Virtual: n.has("virtual") || in.isInterface, Static: n.has("static"), Const: signature.has("const"),
		Override: signature.first("virtual_specifier").exists(),
		Pure:     in.class != nil && (n.has("[[pure]]") || in.isInterface || isPure(n)),
	}
	for _, parameter := range signature.child("parameters").children {
		if parameter.text != "void" {
			variable := r.variable(parameter, declare(parameter, parameter.child("declarator")))
			function.Parameters = append(function.Parameters, variable)
		}
	}
	if in.class != nil {
		in.class.Methods = append(in.class.Methods, function)
	}
	if body := n.child("body"); body.exists() {
		function.Words = words(n)
		r.program.Functions = append(r.program.Functions, function)
		statements := bodyReader{reader: r, function: function}
		statements.read(n.first("field_initializer_list"), context{})
		statements.read(body, context{})
	}
}

func isPure(function *node) bool {
	return !function.child("body").exists() && pureEnding.MatchString(function.text)
}
