package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"motus-arena/engine"
)

func ExampleFold() {
	fmt.Println(engine.Fold(" Boîteux "), engine.Fold("sœurs"))
	// Output: BOITEUX SOEURS
}

func ExampleFeedback() {
	fmt.Println(engine.Feedback("BONJOUR", "BOISSON"))
	// Output: BO...on
}

func ExamplePlace() {
	fmt.Println(engine.Place("BO_____", "BON..UR"))
	// Output: BON__UR 3
}

func TestFeedbackOfKnownCases(t *testing.T) {
	for _, c := range [][3]string{
		{"BONJOUR", "bouffie", "BOu...."},
		{"BONJOUR", "Boisson", "BO...on"},
		{"BONJOUR", "boîteux", "BO...U."},
		{"BONJOUR", "BONHEUR", "BON..UR"},
		{"BONJOUR", "bonjour", "BONJOUR"},
		{"BONJOUR", "bonbons", "BON.O.."},
		{"éléphant", "ELEGANTE", "ELE.ant."},
	} {
		if got := engine.Feedback(engine.Fold(c[0]), engine.Fold(c[1])); got != c[2] {
			t.Errorf("%s against %s is %s, want %s", c[1], c[0], got, c[2])
		}
	}
}

func TestFoldKeepsWhatIsNotALetter(t *testing.T) {
	for typed, want := range map[string]string{
		" Boi\u0302teux ": "BOITEUX",
		"\u00a0ÇA\t":      "CA",
		"Œuf, ex æquo":    "OEUF, EX AEQUO",
		"porc-épic":       "PORC-EPIC",
		"b0njour":         "B0NJOUR",
		"a😀":              "A😀",
	} {
		if got := engine.Fold(typed); got != want {
			t.Errorf("Fold(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestIsWordAllowsOnlyInnerJoiners(t *testing.T) {
	for folded, want := range map[string]bool{
		"CHAT": true, "PORC-EPIC": true, "PRESQU'ILE": true, "PRESQU’ILE": true,
		"": false, "-": false, "-CHAT": false, "CHAT'": false, "A--B": false, "LE CHAT": false, "CH4T": false,
	} {
		if got := engine.IsWord(folded); got != want {
			t.Errorf("IsWord(%q) = %v", folded, got)
		}
	}
}

func TestFeedbackMarksEachLetterAsOftenAsBothWordsHaveIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Few letters make for many repeats.
		length := rapid.IntRange(engine.MinLength, engine.MaxLength).Draw(t, "length")
		word := rapid.StringOfN(rapid.RuneFrom([]rune("ABCD")), length, length, -1)
		secret, guess := word.Draw(t, "secret"), word.Draw(t, "guess")
		feedback := engine.Feedback(secret, guess)

		unmarked := map[byte]bool{}
		for i := range length {
			letter, mark := guess[i], feedback[i]
			switch {
			case (mark == letter) != (letter == secret[i]):
				t.Fatalf("%s: position %d is wrongly placed", feedback, i)
			case mark == '.':
				unmarked[letter] = true
			case mark == letter:
			case mark != letter+'a'-'A' || unmarked[letter]:
				t.Fatalf("%s: position %d is not marked from left to right", feedback, i)
			}
		}
		for _, letter := range []string{"A", "B", "C", "D"} {
			want := min(strings.Count(secret, letter), strings.Count(guess, letter))
			if got := strings.Count(strings.ToUpper(feedback), letter); got != want {
				t.Fatalf("%s marks %s %d times, want %d", feedback, letter, got, want)
			}
		}
	})
}
