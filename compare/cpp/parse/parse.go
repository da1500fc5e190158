// Package parse reads C++ source into the model of package cpp. It needs no
// compiler and no headers, and uses what it can of a file with mistakes in it.
package parse

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/cpp/preprocess"
)

// File reads a source file that needs no macro from another. The result is a program of that file alone, for [Join].
func File(path, text string) (*cpp.Program, error) {
	source := &preprocess.File{Path: path, Text: text}
	preprocess.Run([]*preprocess.File{source}, nil, func(_, _ string) string { return "" })
	return Preprocessed(source)
}

// Preprocessed is as [File], for one of several files that were preprocessed together.
func Preprocessed(source *preprocess.File) (*cpp.Program, error) {
	root, err := syntaxTree(source.Code)
	if err != nil {
		return nil, err
	}
	file := &cpp.File{Path: source.Path, Text: source.Text, Includes: source.Includes}
	file.Words = append(words(root), source.Macros...)
	reader := &reader{path: source.Path, program: &cpp.Program{Files: []*cpp.File{file}}}
	reader.survey(root, file)
	reader.declarations(root, &scope{})
	return reader.program, nil
}

// Join makes one program of several files. Of two classes with the same name, it keeps the one with more in it.
func Join(parts []*cpp.Program) *cpp.Program {
	whole, defined := &cpp.Program{}, map[string]*cpp.Class{}
	size := func(class *cpp.Class) int { return len(class.Bases) + len(class.Methods) }
	for _, part := range parts {
		for _, class := range part.Classes {
			if first := defined[class.Name]; first == nil || size(class) > size(first) {
				defined[class.Name] = class
			}
		}
		whole.Classes = append(whole.Classes, part.Classes...)
		whole.Functions = append(whole.Functions, part.Functions...)
		whole.Files = append(whole.Files, part.Files...)
		whole.Globals = append(whole.Globals, part.Globals...)
		whole.Enums = append(whole.Enums, part.Enums...)
		whole.Aliases = append(whole.Aliases, part.Aliases...)
		whole.Using = append(whole.Using, part.Using...)
	}
	isDropped := func(class *cpp.Class) bool { return class != nil && defined[class.Name] != class }
	whole.Classes = slices.DeleteFunc(whole.Classes, isDropped)
	whole.Functions = slices.DeleteFunc(whole.Functions, func(f *cpp.Function) bool { return isDropped(f.Class) })
	whole.Using = slices.Compact(slices.Sorted(slices.Values(whole.Using)))
	whole.Link()
	return whole
}

// reader collects the declarations of one file.
type reader struct {
	path    string
	program *cpp.Program
}

// scope is the namespace or class that is being read.
type scope struct {
	name   string
	class  *cpp.Class // nil in a namespace
	access cpp.Access // of the members that come next

	template    []cpp.TemplateParameter // of the declaration that comes next
	isInterface bool                    // all its functions are pure virtual
}

func (r *reader) place(n *node) cpp.Place { return cpp.Place{File: r.path, Line: n.line, Last: n.last} }

// survey notes the file's string literals and its damaged lines.
func (r *reader) survey(root *node, file *cpp.File) {
	root.walk(func(n *node) {
		if n.broken && !slices.Contains(file.Damaged[max(len(file.Damaged)-1, 0):], n.line) {
			file.Damaged = append(file.Damaged, n.line)
		}
		if strings.HasSuffix(n.kind, "string_literal") {
			_, text, _ := strings.Cut(n.text, `"`)
			file.Literals = append(file.Literals, cpp.Literal{Place: r.place(n), Text: strings.TrimSuffix(text, `"`)})
		}
	})
}

// words returns the names and string literals below a node, once each.
func words(root *node) (all []string) {
	seen := map[string]bool{}
	root.walk(func(n *node) {
		if (strings.HasSuffix(n.kind, "identifier") || strings.HasSuffix(n.kind, "string_literal")) && !seen[n.text] {
			all, seen[n.text] = append(all, n.text), true
		}
	})
	return all
}

func (r *reader) declarations(parent *node, in *scope) {
	for _, n := range parent.children {
		r.declaration(n, in)
	}
}

func (r *reader) declaration(n *node, in *scope) {
	switch n.kind {
	case "namespace_definition":
		name := strings.TrimSuffix(cpp.Qualified(in.name, n.child("name").text), "::")
		r.declarations(n.child("body"), &scope{name: name})
	case "template_declaration":
		in.template = templateParameters(n.child("parameters"))
		r.declarations(n, in)
		in.template = nil
	case "using_declaration":
		if in.class == nil {
			r.program.Using = append(r.program.Using, n.lastChild().text)
		}
	case "class_specifier", "struct_specifier", "union_specifier":
		r.class(n, n.child("name").text, in)
	case "enum_specifier":
		r.enum(n)
	case "access_specifier":
		in.access = cpp.Access(n.text)
	case "alias_declaration":
		r.alias(n.child("name").text, cpp.ParseType(n.child("type").text), in)
	case "type_definition":
		r.typedef(n, in)
	case "declaration", "field_declaration", "function_definition":
		r.declaration(n.child("type"), in) // as in "struct Item { ... } item;"
		r.members(n, in)
		r.unnamedStruct(n, in)
	case "friend_declaration", "template_parameter_list":
	default: // extern blocks, and text that did not parse
		r.declarations(n, in)
	}
}

func (r *reader) class(n *node, name string, in *scope) {
	if name == "" || !n.child("body").exists() {
		return
	}
	class := &cpp.Class{Place: r.place(n), Name: cpp.Qualified(in.name, cpp.ParseType(name).Text)}
	class.Parameters, class.IsMarkedAbstract = in.template, n.has("[[abstract]]")
	r.program.Classes = append(r.program.Classes, class)
	usual := cpp.Public
	if n.kind == "class_specifier" {
		usual = cpp.Private
	}
	access := usual
	for _, part := range n.first("base_class_clause").children {
		switch part.kind {
		case "access_specifier":
			access = cpp.Access(part.text)
		case "type_identifier", "qualified_identifier", "template_type":
			base := cpp.Base{Name: cpp.ParseType(part.text).Text, Access: access,
				IsParameter: class.HasParameter(part.text)}
			class.Bases, access = append(class.Bases, base), usual
		}
	}
	inside := &scope{name: class.Name, class: class, access: usual, isInterface: n.has("[[interface]]")}
	r.declarations(n.child("body"), inside)
}

func templateParameters(list *node) (parameters []cpp.TemplateParameter) {
	for _, n := range list.children {
		name := cmp.Or(n.child("name").text, n.child("declarator").text, n.lastChild().text)
		usual := cmp.Or(n.child("default_type").text, n.child("default_value").text)
		parameters = append(parameters, cpp.TemplateParameter{Name: name, Default: cpp.ParseType(usual)})
	}
	return parameters
}

func (r *reader) alias(name string, kind cpp.Type, in *scope) {
	alias := cpp.Alias{Name: name, Scope: in.name, Type: kind, Parameters: in.template}
	r.program.Aliases = append(r.program.Aliases, alias)
}

func (r *reader) enum(n *node) {
	enum := cpp.Enum{Place: r.place(n), Name: n.child("name").text}
	start, offset := "0", 0
	for _, value := range n.child("body").children {
		if written := value.child("value"); written.exists() {
			start, offset = written.text, 0
		}
		enum.Values = append(enum.Values, value.child("name").text)
		enum.Numbers = append(enum.Numbers, "("+start+")+"+strconv.Itoa(offset))
		offset++
	}
	if len(enum.Values) > 0 {
		r.program.Enums = append(r.program.Enums, enum)
	}
}

func (r *reader) typedef(n *node, in *scope) {
	declared, defined := declare(n, n.child("declarator")), n.child("type")
	if defined.child("body").exists() && !defined.child("name").exists() && defined.kind != "enum_specifier" {
		r.class(defined, declared.name, in)
		return
	}
	r.declaration(defined, in)
	if declared.kind.Name != declared.name {
		r.alias(declared.name, declared.kind, in)
	}
}

// members reads the variables and functions that one declaration names.
func (r *reader) members(n *node, in *scope) {
	for _, child := range n.all("declarator") {
		switch declared := declare(n, child); {
		case declared.name == "":
		case declared.signature != nil:
			r.function(n, declared, in)
		case in.class != nil:
			field := r.variable(n, declared)
			field.Access = in.access
			in.class.Fields = append(in.class.Fields, field)
		default:
			r.program.Globals = append(r.program.Globals, r.variable(n, declared))
		}
	}
}

// unnamedStruct gives the fields of "struct { Tower tower; } slots[3];" to the class around it, as "slots.tower".
func (r *reader) unnamedStruct(n *node, in *scope) {
	defined := n.child("type")
	if in.class == nil || defined.child("name").exists() || defined.child("body").kind != "field_declaration_list" {
		return
	}
	inner := &cpp.Class{Name: in.class.Name}
	functions := len(r.program.Functions)
	r.declarations(defined.child("body"), &scope{name: in.name, class: inner, access: in.access})
	for _, function := range r.program.Functions[functions:] {
		function.Class = in.class
	}
	declarators := n.all("declarator")
	if declarators == nil {
		in.class.Fields = append(in.class.Fields, inner.Fields...)
	}
	for _, declarator := range declarators {
		outer := declare(n, declarator)
		for _, field := range inner.Fields {
			field.Name = outer.name + "." + field.Name
			if outer.kind.Length != "" {
				field.Type = cpp.ParseType("std::array<" + field.Type.Text + ", " + outer.kind.Length + ">")
			}
			in.class.Fields = append(in.class.Fields, field)
		}
	}
}
