// Package parse reads C++ source into the model of package cpp. It needs no
// compiler and no headers, and uses what it can of a file with mistakes in it.
// It does not run the preprocessor: both sides of an #if are read, except #if 0.
package parse

import (
	"maps"
	"slices"
	"strings"

	"missile-command/compare/cpp"
)

// File reads one source file. The result is a program of that file alone, for [Join].
func File(path, text string) (*cpp.Program, error) {
	root, err := syntaxTree(text)
	if err != nil {
		return nil, err
	}
	file := &cpp.File{Path: path, Text: text}
	reader := &reader{path: path, program: &cpp.Program{Files: []*cpp.File{file}, Aliases: map[string]cpp.Type{}}}
	reader.survey(root, file, map[string]bool{})
	reader.declarations(root, &scope{})
	return reader.program, nil
}

// Join makes one program of several files. Of two classes with the same name, it keeps the first.
func Join(parts []*cpp.Program) *cpp.Program {
	whole, defined := &cpp.Program{Aliases: map[string]cpp.Type{}}, map[string]*cpp.Class{}
	for _, part := range parts {
		for _, class := range part.Classes {
			if defined[class.Name] == nil {
				whole.Classes, defined[class.Name] = append(whole.Classes, class), class
			}
		}
		for _, function := range part.Functions {
			if function.Class == nil || defined[function.Class.Name] == function.Class {
				whole.Functions = append(whole.Functions, function)
			}
		}
		whole.Files = append(whole.Files, part.Files...)
		whole.Globals = append(whole.Globals, part.Globals...)
		whole.Enums = append(whole.Enums, part.Enums...)
		maps.Copy(whole.Aliases, part.Aliases)
	}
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
}

func (r *reader) place(n *node) cpp.Place { return cpp.Place{File: r.path, Line: n.line, Last: n.last} }

// survey notes the file's words and its damaged lines.
func (r *reader) survey(n *node, file *cpp.File, seen map[string]bool) {
	if n.broken && !slices.Contains(file.Damaged[max(len(file.Damaged)-1, 0):], n.line) {
		file.Damaged = append(file.Damaged, n.line)
	}
	isWord := len(n.children) == 0 && strings.HasSuffix(n.kind, "identifier") || strings.HasSuffix(n.kind, "string_literal")
	if isWord && !seen[n.text] {
		file.Words, seen[n.text] = append(file.Words, n.text), true
	}
	if n.kind != "preproc_include" || n.broken {
		for _, child := range enabled(n) {
			r.survey(child, file, seen)
		}
	}
}

// enabled returns a node's children, but not those that #if 0 switches off.
func enabled(n *node) []*node {
	if n.kind == "preproc_if" && n.child("condition").text == "0" {
		return []*node{n.child("alternative")}
	}
	return n.children
}

func (r *reader) declarations(parent *node, in *scope) {
	for _, n := range enabled(parent) {
		r.declaration(n, in)
	}
}

func (r *reader) declaration(n *node, in *scope) {
	switch n.kind {
	case "namespace_definition":
		r.declarations(n.child("body"), &scope{name: strings.TrimSuffix(cpp.Qualified(in.name, n.child("name").text), "::")})
	case "class_specifier", "struct_specifier":
		r.class(n, n.child("name").text, in)
	case "enum_specifier":
		r.enum(n)
	case "access_specifier":
		in.access = cpp.Access(n.text)
	case "alias_declaration":
		r.program.Aliases[cpp.Qualified(in.name, n.child("name").text)] = cpp.ParseType(n.child("type").text)
	case "type_definition":
		r.typedef(n, in)
	case "declaration", "field_declaration", "function_definition":
		r.declaration(n.child("type"), in) // as in "struct Item { ... } item;"
		r.members(n, in)
	case "friend_declaration", "template_parameter_list":
	default: // templates, #if, and text that did not parse
		r.declarations(n, in)
	}
}

func (r *reader) class(n *node, name string, in *scope) {
	if name == "" || !n.child("body").exists() {
		return
	}
	class := &cpp.Class{Place: r.place(n), Name: cpp.Qualified(in.name, cpp.ParseType(name).Text)}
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
			class.Bases, access = append(class.Bases, cpp.Base{Name: cpp.ParseType(part.text).Text, Access: access}), usual
		}
	}
	r.declarations(n.child("body"), &scope{name: class.Name, class: class, access: usual})
}

func (r *reader) enum(n *node) {
	enum := cpp.Enum{Place: r.place(n), Name: n.child("name").text}
	for _, value := range n.child("body").children {
		enum.Values = append(enum.Values, value.child("name").text)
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
		r.program.Aliases[cpp.Qualified(in.name, declared.name)] = declared.kind
	}
}

// members reads the variables and functions that one declaration names.
func (r *reader) members(n *node, in *scope) {
	for _, child := range n.children {
		if child.field != "declarator" {
			continue
		}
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
