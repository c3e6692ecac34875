package words

import (
	"sort"
	"strings"
	"sync"
)

// sorted is a set of folded words of one length. It searches its text in
// place, so the embedded guesses cost neither parsing nor heap.
type sorted struct {
	// text holds the words in order, each followed by a newline.
	text   string
	length int
	// all lists the words. The slice is built on first use.
	all func() []string
}

func newSorted(text string, length int) *sorted {
	return &sorted{text: text, length: length, all: sync.OnceValue(func() []string { return strings.Fields(text) })}
}

func (s *sorted) contains(folded string) bool {
	width := s.length + 1
	_, found := sort.Find(len(s.text)/width, func(i int) int {
		return strings.Compare(folded, s.text[i*width:][:s.length])
	})
	return found
}

// with returns the union of s and words, which are sorted, distinct and of the
// same length.
func (s *sorted) with(words []string) *sorted {
	if len(words) == 0 {
		return s
	}
	width, rest := s.length+1, s.text
	var text strings.Builder
	text.Grow(len(rest) + len(words)*width)
	for _, word := range words {
		for ; rest != "" && rest[:s.length] <= word; rest = rest[width:] {
			if rest[:s.length] != word {
				text.WriteString(rest[:width])
			}
		}
		text.WriteString(word)
		text.WriteByte('\n')
	}
	text.WriteString(rest)
	return newSorted(text.String(), s.length)
}
