package console

// CI systems obey ##[error], ##vso[task.setvariable] and ##teamcity[...] anywhere in a job's output, and ::error at the start
// of a line. breakMark stands before the last character of such a prefix. It is visible, since some runners skip what is not.
const breakMark = "·"

// defuser breaks up those prefixes in a stream, however its writes are cut. It holds no byte back.
type defuser struct {
	// hashes counts the #s, up to two, that are followed by nothing but letters so far.
	hashes  int
	inWord  bool
	inLine  bool
	inColor bool
	// colonFirst says that the line has one colon, and only white space before it.
	colonFirst bool
}

// defuse returns p itself if it has nothing to break up.
func (d *defuser) defuse(p []byte) []byte {
	var out []byte
	done := 0
	for i, b := range p {
		if d.completesPrefix(b) {
			out = append(append(out, p[done:i]...), breakMark...)
			done = i
		}
	}
	if out == nil {
		return p
	}
	return append(out, p[done:]...)
}

func (d *defuser) completesPrefix(b byte) bool {
	// A log viewer may drop colours before it looks for commands.
	if d.inColor || b == '\x1b' {
		d.inColor = b == '\x1b' || !isLetter(b)
		return false
	}
	completes := b == '[' && d.hashes == 2 || b == ':' && d.colonFirst
	d.colonFirst = b == ':' && !d.inLine
	d.inLine = b != '\n' && b != '\r' && (d.inLine || b != ' ' && b != '\t')
	switch {
	case b == '#' && d.inWord:
		d.hashes = 1
	case b == '#':
		d.hashes = min(d.hashes+1, 2)
	case !isLetter(b) || d.hashes < 2:
		d.hashes = 0
	}
	d.inWord = isLetter(b)
	return completes
}

func isLetter(b byte) bool { return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' }
