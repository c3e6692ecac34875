package words

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"motus-arena/engine"
)

const maxFileSize = 64 << 20

// The causes of a [FileError], besides those of the file system.
var (
	ErrEncoding = errors.New("unknown --encoding; try utf-8, windows-1252 or utf-16le")
	ErrNotText  = errors.New("not valid text; save the file as UTF-8, or try --encoding windows-1252")
	ErrNoWord   = errors.New("no usable word; write one word a line")
	ErrTooLarge = errors.New("larger than 64 MiB")
)

// FileError says why a word file cannot be used.
type FileError struct {
	Path string
	// Line counts from 1, and is 0 when no one line is at fault.
	Line int
	Err  error
}

func (e *FileError) Error() string {
	if e.Line > 0 {
		return fmt.Sprintf("word file %q, line %d: %v", e.Path, e.Line, e.Err)
	}
	return fmt.Sprintf("word file %q: %v", e.Path, e.Err)
}

func (e *FileError) Unwrap() error { return e.Err }

// Skipped sums up the lines of a file that are not one word.
type Skipped struct {
	Path  string
	Count int
	// Line and Text are the number and the start of the first such line.
	Line int
	Text string
}

func (s Skipped) String() string {
	return fmt.Sprintf("word file %q: lines skipped for not being one word: %d; the first is line %d, %q",
		s.Path, s.Count, s.Line, s.Text)
}

type word struct {
	folded, spelling string
	// start is the first 8 bytes of folded. Sorting on it spares a long list
	// a cache miss on each comparison.
	start uint64
}

func newWord(folded, spelling string) word {
	var start [8]byte
	copy(start[:], folded)
	return word{folded, spelling, binary.BigEndian.Uint64(start[:])}
}

// readFile returns the usable words of a file, sorted and distinct. There is at
// least one.
func readFile(path, encoding string, usable func(folded string) bool) ([]word, Skipped, error) {
	text, err := readText(path, encoding)
	if err != nil {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err // FileError names the path already.
		}
		return nil, Skipped{}, &FileError{Path: path, Err: err}
	}
	var found []word
	skipped, number := Skipped{Path: path}, 0
	for line := range strings.Lines(newlines.Replace(text)) {
		number++
		line = strings.TrimSpace(strings.ReplaceAll(line, byteOrderMark, ""))
		switch folded := engine.Fold(line); {
		case strings.ContainsAny(line, notText):
			return nil, Skipped{}, &FileError{Path: path, Line: number, Err: ErrNotText}
		case line == "":
		case !engine.IsWord(folded):
			if skipped.Count++; skipped.Count == 1 {
				skipped.Line, skipped.Text = number, fmt.Sprintf("%.40s", line)
			}
		case usable(folded):
			found = append(found, newWord(folded, norm.NFC.String(strings.ToLower(line))))
		}
	}
	if len(found) == 0 {
		return nil, Skipped{}, &FileError{Path: path, Err: ErrNoWord}
	}
	return distinct(found), skipped, nil
}

// distinct sorts words by their folded form. Of the spellings that fold alike
// it keeps the greatest, which has accents if any has.
func distinct(found []word) []word {
	slices.SortFunc(found, func(a, b word) int {
		if a.start != b.start {
			return cmp.Compare(a.start, b.start)
		}
		return cmp.Or(strings.Compare(a.folded, b.folded), strings.Compare(b.spelling, a.spelling))
	})
	return slices.CompactFunc(found, func(a, b word) bool { return a.start == b.start && a.folded == b.folded })
}

const (
	// byteOrderMark starts any line where files were joined end to end.
	byteOrderMark = "\ufeff"
	// notText is what a decoder leaves for bad bytes, and the mark of a binary file.
	notText = "\ufffd\x00"
)

var newlines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func readText(path, encoding string) (string, error) {
	charset, err := htmlindex.Get(cmp.Or(encoding, "utf-8"))
	if err != nil {
		return "", ErrEncoding
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if err != nil {
		return "", err
	}
	if len(raw) > maxFileSize {
		return "", ErrTooLarge
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(charset.NewDecoder()), raw)
	return string(text), err
}
