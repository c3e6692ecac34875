package words

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"motus-arena/engine"
)

// Files names a user's own lists, of one word a line. An empty path keeps the
// built-in list.
type Files struct {
	// Answers replaces the words that are drawn.
	Answers string
	// Words replaces the words that are accepted besides the answers.
	Words string
	// Encoding is that of files with no byte order mark. The default is UTF-8.
	Encoding string
}

// Load returns the built-in lists with the replacements that files names. For
// each file with lines that are not one word, it writes one line to warnings.
// Any error is a [*FileError].
func Load(files Files, warnings io.Writer) (*Lists, error) {
	if files.Answers == "" && files.Words == "" {
		return Builtin(), nil
	}
	lists := *Builtin()
	for _, list := range []struct {
		path    string
		usable  func(folded string) bool
		replace func([]word)
	}{
		{files.Answers, fitsHangman, lists.replaceAnswers},
		{files.Words, fitsGrid, lists.replaceGuesses},
	} {
		if list.path == "" {
			continue
		}
		found, skipped, err := readFile(list.path, files.Encoding, list.usable)
		if err != nil {
			return nil, err
		}
		if skipped.Count > 0 {
			lists.skipped = append(lists.skipped, skipped)
			_, _ = fmt.Fprintln(warnings, skipped)
		}
		list.replace(found)
	}
	lists.acceptAnswers()
	return &lists, nil
}

// Skipped returns what [Load] warned of, for callers that word it themselves.
func (l *Lists) Skipped() []Skipped { return slices.Clone(l.skipped) }

func fitsGrid(folded string) bool { return playable(len(folded)) && engine.IsLetters(folded) }

func fitsHangman(folded string) bool {
	length := utf8.RuneCountInString(folded)
	return length > 1 && length <= engine.MaxHangmanLength
}

func (l *Lists) replaceAnswers(found []word) {
	// Of the spellings that fold alike, the greatest is kept: one with accents.
	slices.SortFunc(found, func(a, b word) int {
		return cmp.Or(strings.Compare(a.folded, b.folded), strings.Compare(b.spelling, a.spelling))
	})
	var byLength [engine.MaxLength + 1][]string
	for _, w := range slices.CompactFunc(found, func(a, b word) bool { return a.folded == b.folded }) {
		byLength[0] = append(byLength[0], w.spelling)
		if fitsGrid(w.folded) {
			byLength[len(w.folded)] = append(byLength[len(w.folded)], w.spelling)
		}
	}
	for length, spellings := range byLength {
		for level := range l.answers[length] {
			l.answers[length][level] = spellings
		}
	}
}

func (l *Lists) replaceGuesses(found []word) {
	var byLength [engine.MaxLength + 1][]string
	for _, w := range found {
		byLength[len(w.folded)] = append(byLength[len(w.folded)], w.folded)
	}
	for length := engine.MinLength; length <= engine.MaxLength; length++ {
		l.guesses[length] = newSorted("", length).with(byLength[length])
	}
}

func (l *Lists) acceptAnswers() {
	for length := engine.MinLength; length <= engine.MaxLength; length++ {
		folded := make([]string, len(l.answers[length][0]))
		for i, spelling := range l.answers[length][0] {
			folded[i] = engine.Fold(spelling)
		}
		l.guesses[length] = l.guesses[length].with(folded)
	}
}
