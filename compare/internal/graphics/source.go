package graphics

// source reads a host::Source: a path, or the bytes themselves.
func (r request) source(argument int) (content []byte, isPath bool) {
	source := r.record(argument, 3)
	return r.bytes(source.uint(1), uint64(source.uint(2))), source.uint(0) != 0
}

// asset gives the bytes that the first argument, a host::Source, stands for, and the path if it has one.
func (d *Device) asset(r request, kind AssetKind) (data []byte, path string, ok bool) {
	content, isPath := r.source(0)
	if !isPath {
		return content, "", true
	}
	if len(content) > maxPath {
		return nil, "", false
	}
	path = string(content)
	data, ok = d.files.ReadAsset(path, kind)
	return data, path, ok
}

func (d *Device) readFile(r request) {
	data, _, ok := d.asset(r, Other)
	r.answerBytes(1, data, ok)
}
