package engine

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// OwnWords cleans a creator's own words for game: blanks and duplicates are
// dropped, and spellings are put in lower case. If any word cannot be a secret,
// or none is left, it returns a BadSettings refusal that lists those at fault.
func OwnWords(game Variant, words []string) ([]string, error) {
	var kept []string
	var refused []RefusedWord
	seen := map[string]bool{"": true}
	for _, word := range words {
		word = norm.NFC.String(strings.TrimSpace(word))
		folded := Fold(word)
		if seen[folded] {
			continue
		}
		seen[folded] = true
		if code := checkOwnWord(game, folded); code != "" {
			refused = append(refused, RefusedWord{Word: word, Code: code})
		} else {
			kept = append(kept, strings.ToLower(word))
		}
	}
	if len(refused) > 0 || len(kept) == 0 {
		return nil, &Refusal{Code: BadSettings, Setting: "answers", Words: refused, Hangman: game == Hangman}
	}
	return kept, nil
}

func checkOwnWord(game Variant, folded string) Code {
	wellFormed, shortest, longest := IsLetters, MinLength, MaxLength
	if game == Hangman {
		wellFormed, shortest, longest = IsWord, 2, MaxHangmanLength
	}
	switch {
	case !wellFormed(folded):
		return BadCharacters
	case !within(utf8.RuneCountInString(folded), shortest, longest):
		return WrongLength
	default:
		return ""
	}
}

// Draw returns n words of pool, at random. None comes twice, and none of those
// to avoid comes at all, while pool has others. pool must not be empty, and
// must hold no duplicate.
func Draw(rng *rand.Rand, pool []string, n int, avoid []string) []string {
	drawn := make([]string, 0, n)
	used := slices.Clone(avoid)
	for len(drawn) < n {
		fresh := func(word string) bool { return !slices.Contains(used, word) }
		if !slices.ContainsFunc(pool, fresh) {
			// Start over, still without the words of this draw if possible.
			if used = slices.Clone(drawn); !slices.ContainsFunc(pool, fresh) {
				used = nil
			}
		}
		word := pool[rng.IntN(len(pool))]
		if fresh(word) {
			drawn, used = append(drawn, word), append(used, word)
		}
	}
	return drawn
}
